rondo_tests(document rondo_document)

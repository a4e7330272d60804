#pragma once

namespace rondo {

class Workspace;

/// Has `workspace` emit modelsChanged() whenever the content of a model's file changes, as when
/// `rondo-cli train` writes over it. It also keeps the chosen threat model in use.
void watchModelFiles(Workspace& workspace);

} // namespace rondo

#pragma once

// ThreadSanitizer cannot see the locks inside Qt. These tell it that Qt orders what one thread did before handOver()
// ahead of what another does after takeOver() with the same token. In other builds they do nothing.
namespace rondo {

void handOver(void* token);
void takeOver(void* token);

} // namespace rondo

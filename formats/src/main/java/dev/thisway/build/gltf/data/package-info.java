/** glTF's binary data: buffers, the accessors that read them, and rewriting those. */
package dev.thisway.build.gltf.data;

/** glTF 2.0 models: a move is baked into them, or their animations are mirrored. */
package dev.thisway.build.gltf;

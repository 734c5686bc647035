/** glTF's JSON, as a tree that keeps whatever is not changed. */
package dev.thisway.build.gltf.json;

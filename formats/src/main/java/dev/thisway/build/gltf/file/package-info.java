/** Reads and writes .glb and .gltf files, and their companions. */
package dev.thisway.build.gltf.file;

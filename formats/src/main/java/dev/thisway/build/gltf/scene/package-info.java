/** What a glTF file's numbers mean: its nodes, tracks and extensions. */
package dev.thisway.build.gltf.scene;

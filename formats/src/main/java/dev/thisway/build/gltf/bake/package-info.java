/** Bakes a move into a model. */
package dev.thisway.build.gltf.bake;

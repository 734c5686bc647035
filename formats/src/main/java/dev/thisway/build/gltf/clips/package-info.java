/** Mirrors the clips of a rig that stays as it is. */
package dev.thisway.build.gltf.clips;

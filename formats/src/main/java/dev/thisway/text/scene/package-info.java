/** Texts that hold many objects: scenes of Godot, Unity and Unreal, and lists of values. Not exported. */
package dev.thisway.text.scene;

/**
 * Rotations and frames in doubles. Start with {@link dev.thisway.space.Rotation} and {@link dev.thisway.space.Frame}.
 *
 * <p>Vectors are columns and rotations are active. A positive turn about z takes +x towards +y, in left-handed engines
 * too. Quaternions multiply by Hamilton's rule. {@code a.then(b)} applies {@code a} first.
 *
 * <p>{@code Vec3}, {@code Quaternion} and {@code Matrix3} are plain numbers and hold anything. Every other type checks
 * what it is given, and throws an {@link java.lang.IllegalArgumentException} that names the argument and the reason.
 */
package dev.thisway.space;

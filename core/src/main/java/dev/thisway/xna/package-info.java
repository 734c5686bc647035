/**
 * The matrices and Euler vectors of XNA, MonoGame, FNA and System.Numerics. Their axes are right-handed, with +y up and
 * -z forward.
 */
package dev.thisway.xna;

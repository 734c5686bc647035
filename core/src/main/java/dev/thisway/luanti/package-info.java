/**
 * Luanti's (Minetest's) orientation codes, as the engine reads them from a node's param2. Luanti is left-handed: +x
 * east, +y up, +z north. {@link dev.thisway.luanti.Param2Type} turns a whole param2 byte.
 */
package dev.thisway.luanti;

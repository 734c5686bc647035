/** Luanti (Minetest) builds: schematics and WorldEdit files. */
package dev.thisway.build.luanti;

/** The rules' language, in which users and the bundled packs say what properties and tags mean. */
package dev.thisway.build.minecraft.rules;

/** Lua as a data format. It is parsed, never executed. */
package dev.thisway.build.luanti.lua;

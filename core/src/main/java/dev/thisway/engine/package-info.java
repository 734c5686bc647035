/** Engines' conventions as data, and conversion between them. Start with {@link dev.thisway.engine.Engine}. */
package dev.thisway.engine;

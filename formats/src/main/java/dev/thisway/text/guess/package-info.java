/** Finds the conventions that fit a few examples of an unknown system. Not exported. */
package dev.thisway.text.guess;

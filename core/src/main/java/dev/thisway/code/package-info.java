/** The numbers in which games store a block's orientation. Start with {@link dev.thisway.code.CodeSystem}. */
package dev.thisway.code;

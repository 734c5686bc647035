/** Tags as text, which is how commands and {@code .snbt} files hold them. The JSON of signs and books is a subset. */
package dev.thisway.build.minecraft.snbt;

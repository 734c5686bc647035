/** The prefabs of 7 Days to Die: a {@code .tts} file and the companions that share its name. */
package dev.thisway.build.sevendays;

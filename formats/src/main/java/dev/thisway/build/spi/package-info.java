/** What a game supplies, starting with its {@link dev.thisway.build.spi.GameProfile}, and what every game is lent. */
package dev.thisway.build.spi;

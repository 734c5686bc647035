/** What the readers and writers of all games share: bytes, XML, compression, decimals, threads and bundled tables. */
package dev.thisway.build.io;

/** Compression that several formats share. */
package dev.thisway.build.io;

/** The front door: tells a file's format and opens it. */
package dev.thisway.files;

/** The XML encoding. It is scanned and spliced as bytes, because real files are not always well-formed. */
package dev.thisway.build.roblox.xml;

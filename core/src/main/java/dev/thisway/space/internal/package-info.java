/** What single calls and bulk loops share. The module does not export it. */
package dev.thisway.space.internal;

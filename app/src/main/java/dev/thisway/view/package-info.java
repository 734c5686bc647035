/** The local page's server. It answers from the library, and the page draws the answers. */
package dev.thisway.view;

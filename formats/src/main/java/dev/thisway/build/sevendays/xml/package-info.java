/** The game's XML files, read as tags whose attributes remember their place, so that an edit changes nothing else. */
package dev.thisway.build.sevendays.xml;

package dev.thisway.view;

/** A record that is sent to the page as a JSON object. The page's {@code answers.d.ts} declares each for its scripts. */
public interface Answer {}

package dev.thisway.build.roblox;

import dev.thisway.build.BuildOption;

/**
 * Picks what is moved, in place of a place's Workspace or the whole of a model. Several may be given.
 *
 * @param path names from a root down, with dots or slashes between them, such as {@code Workspace.Map.House}
 */
public record Only(String path) implements BuildOption {
    @Override
    public boolean isPartOfMove() {
        return true;
    }
}

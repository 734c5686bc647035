package dev.thisway.build.gltf;

import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.engine.Engine;

/** Says that a model's numbers are in an engine's axes and unit. They are converted to glTF's before any move. */
public record From(Engine engine) implements BuildOption {
    static From parse(String text) {
        try {
            return new From(Engine.parse(text));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public boolean isMove() {
        return true;
    }
}

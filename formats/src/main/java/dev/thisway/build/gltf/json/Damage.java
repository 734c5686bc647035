package dev.thisway.build.gltf.json;

/** Something is wrong with a model. Whoever knows the file's name turns this into a {@code BadInputException}. */
public final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Damage(String problem) {
        super(problem);
    }
}

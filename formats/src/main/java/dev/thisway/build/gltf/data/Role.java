package dev.thisway.build.gltf.data;

/** What an accessor is for, which decides how a new view of it is laid out. */
public enum Role {
    VERTICES(34962),
    INDICES(34963),
    OTHER(0);

    final int target;

    Role(int target) {
        this.target = target;
    }
}

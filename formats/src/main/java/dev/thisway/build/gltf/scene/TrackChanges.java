package dev.thisway.build.gltf.scene;

import dev.thisway.build.gltf.data.Linear;
import dev.thisway.build.gltf.data.Rewriter;
import dev.thisway.build.gltf.data.Role;
import dev.thisway.build.gltf.json.JsonObject;
import java.util.HashMap;
import java.util.Map;

/** Changes the values of tracks. A sampler that drives several, which change differently, is split. */
public final class TrackChanges {
    private final Rewriter rewriter;
    private final Map<JsonObject, Linear> claimed = new HashMap<>();

    public TrackChanges(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    /** Says that a track's values stay. That must be said, since another track may change its sampler. */
    public void keep(Track track) {
        change(track, 1, Linear.times(1));
    }

    public void change(Track track, int components, Linear ofValue) {
        Linear map = ofValue.isIdentity() ? Linear.times(1) : ofValue;
        Linear earlier = claimed.putIfAbsent(track.sampler(), map);
        if (map.equals(earlier)) {
            return;
        } else if (earlier != null) {
            track.detachSampler();
        }
        rewriter.change(track.sampler(), "output", Role.OTHER, components, track.isCubic() ? map.forCubicKeys() : map);
    }
}

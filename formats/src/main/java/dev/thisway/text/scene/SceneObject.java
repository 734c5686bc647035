package dev.thisway.text.scene;

import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.Placement;
import dev.thisway.text.value.Settings;
import dev.thisway.text.value.Settings.Switch;

/**
 * One object of a text, as its editor shows it: relative to its parent, if it has one.
 *
 * @param isUnderCamera whether its parent is a camera or a light, whose own axes may turn
 */
public record SceneObject(String name, Placement placement, boolean isUnderCamera) {
    /** Returns the placement in the target's axes. */
    public Placement convertedBy(Settings settings) {
        boolean knowsCameras = !settings.has(Switch.NO_CAMERA);
        Placement source = knowsCameras ? placement : placement.withCamera(false);
        Placement result = (settings.from().inverse() ? source.inverse() : source).convertedBy(settings.conversion());
        Rotation back = isUnderCamera && knowsCameras
                ? settings.conversion().forCameras().convert(Rotation.IDENTITY).inverse()
                : null;
        if (back != null && !back.equals(Rotation.IDENTITY)) {
            Vec3 position = result.position();
            Rotation rotation = result.rotation();
            result = new Placement(
                    position == null ? null : back.apply(position).plus(Vec3.ZERO),
                    rotation == null ? null : rotation.then(back),
                    result.scale(),
                    result.direction(),
                    result.isCamera());
        }
        return settings.to().inverse() ? result.inverse() : result;
    }
}

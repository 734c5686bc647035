package dev.thisway.build.roblox;

import dev.thisway.build.Animations;
import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Copy;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.roblox.rules.AnimationMirror;
import dev.thisway.build.roblox.rules.Bounds;
import dev.thisway.build.roblox.rules.MeshImages;
import dev.thisway.build.roblox.rules.PartLooks;
import dev.thisway.build.roblox.rules.PivotedMove;
import dev.thisway.build.roblox.rules.RobloxScene;
import dev.thisway.build.roblox.rules.SceneCopy;
import dev.thisway.build.roblox.rules.SceneTurn;
import dev.thisway.build.roblox.rules.Scope;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Roblox model or place, binary or XML. A move changes its spatial values, and everything else keeps its bytes. */
public final class RobloxBuild implements Build, Drawable {
    private final RobloxScene scene;
    private final Scope scope;
    private final List<BuildOption> options;

    private RobloxBuild(RobloxScene scene, Scope scope, List<BuildOption> options) {
        this.scene = scene;
        this.scope = scope;
        this.options = List.copyOf(options);
    }

    static RobloxBuild of(RobloxDocument document, List<BuildOption> options) throws BadInputException {
        RobloxScene scene = new RobloxScene(document);
        List<String> paths =
                BuildOption.all(options, Only.class).stream().map(Only::path).toList();
        return new RobloxBuild(scene, Scope.of(scene, paths), options);
    }

    /**
     * Reads a model or a place. It takes the options {@link Only} , {@link Pivot}, {@link Copy}, {@link Animations} and {@link Assumption}.
     *
     * @throws BadInputException if it is neither, or is damaged
     * @throws UsageException if a path leads to nothing, or to several instances
     */
    public static RobloxBuild open(Path file, BuildOption... options) throws IOException {
        return new RobloxFormat().open(file, List.of(options));
    }

    /**
     * Returns every part of the file, in or out of the scope, with parents before children. The terrain is not among
     * them, nor is a part whose CFrame is not finite.
     */
    public List<Part> parts() throws BadInputException {
        InstanceTree tree = scene.document().tree();
        List<Part> parts = new ArrayList<>();
        for (int position = 0; position < tree.size(); position++) {
            int instance = tree.topDown(position);
            Optional<Vec3> size = scene.size(instance);
            Optional<Affine> frame = scene.frame(instance);
            if (size.isPresent() && frame.isPresent()) {
                Matrix3 axes = frame.get().matrix();
                CFrame cframe = CFrame.fromMatrix(
                        frame.get().position(), axes.column(Axis.X), axes.column(Axis.Y), axes.column(Axis.Z));
                parts.add(new Part(scene.path(instance), scene.className(instance), size.get(), cframe));
            }
        }
        return List.copyOf(parts);
    }

    @Override
    public Facts describe() {
        return RobloxFacts.describe(scene, scope);
    }

    /** Makes moves of any angle about the {@link Pivot}: by default a place's origin, or a model's pivot or centre. */
    @Override
    public TurnedBuild turn(Moves moves) throws BadInputException {
        return apply(WorldMoves.of(moves), pivot());
    }

    /**
     * Takes every part from {@code c} to {@code move * c}, whatever the pivot. A determinant of -1 makes it a mirror.
     *
     * @throws UsageException if it scales or shears
     */
    public TurnedBuild transform(CFrame move) throws BadInputException {
        return apply(WorldMoves.of(move), Vec3.ZERO);
    }

    /** Mirrors in the plane through a point. The normal may have any length but zero. */
    public TurnedBuild mirror(Vec3 point, Vec3 normal) throws BadInputException {
        return apply(WorldMoves.mirror(normal), point.requireFinite("point"));
    }

    private Vec3 pivot() throws BadInputException {
        Optional<Pivot> pivot = BuildOption.last(options, Pivot.class);
        if (pivot.isEmpty()) {
            return scope.defaultPivot();
        }
        if (pivot.get() instanceof Pivot.At at) {
            return at.point();
        }
        Bounds bounds = scope.bounds().orElse(new Bounds(Vec3.ZERO, Vec3.ZERO));
        return switch ((Pivot.OfBounds) pivot.get()) {
            case CENTER -> bounds.center();
            case MIN -> bounds.min();
            case MAX -> bounds.max();
        };
    }

    private TurnedBuild apply(Affine move, Vec3 pivot) throws BadInputException {
        PivotedMove motion = WorldMoves.about(pivot, move);
        SceneTurn turn = turnScene(motion);
        RobloxBuild result;
        if (BuildOption.last(options, Copy.class).isPresent()) {
            // What was picked by its path is now there twice.
            result = of(
                    turn.document(),
                    options.stream().filter(option -> !(option instanceof Only)).toList());
        } else {
            RobloxScene moved = new RobloxScene(turn.document());
            result = new RobloxBuild(moved, scope.in(moved), options);
        }
        Facts summary = BuildOption.last(options, Animations.class).isPresent()
                ? Facts.NONE
                : RobloxFacts.summarise(motion, result.scope);
        for (Map.Entry<String, Object> fact : turn.facts().values().entrySet()) {
            summary = summary.with(fact.getKey(), fact.getValue());
        }
        Provenance provenance =
                Provenance.of(RobloxProfile.GAME, scene.document().file());
        return TurnResult.of(result, summary, turn.report(), provenance, result::encode);
    }

    private SceneTurn turnScene(PivotedMove motion) throws BadInputException {
        Optional<Copy> copy = BuildOption.last(options, Copy.class);
        if (BuildOption.last(options, Animations.class).isPresent()) {
            if (copy.isPresent()) {
                throw new UsageException("animations are mirrored in place, and cannot be copied as well");
            }
            return AnimationMirror.of(scene, scope, WorldMoves.mirroredAxis(motion.move()));
        }
        return copy.isPresent()
                ? SceneCopy.of(scene, scope, WorldMoves.ofImages(copy.get(), motion), meshImages())
                : SceneTurn.of(scene, scope, motion, meshImages());
    }

    private MeshImages meshImages() {
        return new MeshImages(BuildOption.all(options, Assumption.class));
    }

    @Override
    public Appearance appearance(Moves moves) throws BadInputException {
        PivotedMove motion = WorldMoves.about(pivot(), WorldMoves.of(moves));
        return PartLooks.of(
                scene, scope, SceneTurn.of(scene, scope, motion, meshImages()).causes());
    }

    private OutputFiles encode(Path target, Tally tally) throws BadInputException {
        RobloxDocument document = scene.document();
        String ending = FileNames.extension(target);
        // Old XML places are often named as binary ones, and their results are named after them.
        if (RobloxFormat.endings(!document.isXml()).contains(ending)
                && !ending.equals(FileNames.extension(document.file()))) {
            return Reencoding.of(document, target, tally);
        }
        return OutputFiles.of(target, document::writeTo);
    }
}

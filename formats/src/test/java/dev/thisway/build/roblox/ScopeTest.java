package dev.thisway.build.roblox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What moves, about which point, and what stays behind. */
@ParameterizedClass
@EnumSource
class ScopeTest {
    private static final Moves HALF_TURN = Moves.cw(Axis.Y, 180);
    private static final CFrame TILTED = CFrame.of(4, 5, 6).times(CFrame.angles(0.4, 0.5, 0.6));

    private final Encoding encoding;

    @TempDir
    Path folder;

    ScopeTest(Encoding encoding) {
        this.encoding = encoding;
    }

    private Path save(Item... roots) throws IOException {
        return encoding.save(folder, roots);
    }

    private static List<Vec3> positions(Path file, Moves moves, BuildOption... options) throws IOException {
        RobloxBuild turned =
                (RobloxBuild) RobloxBuild.open(file, options).turn(moves).result();
        return turned.parts().stream().map(part -> part.cframe().position()).toList();
    }

    private static Item model(String name, double x) {
        return new Item("Model", name).add(Item.part("Brick", CFrame.of(x, 0, 0)));
    }

    @Test
    void inAPlaceOnlyTheWorkspaceMoves() throws IOException {
        Item preview = new Item("ViewportFrame", "Preview").add(Item.part("Shown", CFrame.of(3, 0, 0)));
        Path file = save(
                Item.workspace(model("A", 1), preview), new Item("ServerStorage", "ServerStorage").add(model("B", 2)));
        assertThat(positions(file, HALF_TURN)).extracting(Vec3::x).containsExactly(-1.0, 3.0, 2.0);
        assertThat(RobloxBuild.open(file).describe().values())
                .containsEntry("parts", 3)
                .containsEntry("parts in scope", 1);
        assertThat(RobloxBuild.open(file).parts().get(2))
                .isEqualTo(new Part("ServerStorage.B.Brick", "Part", new Vec3(2, 4, 6), CFrame.of(2, 0, 0)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Workspace.St. Ives",
                "Workspace/St. Ives",
                "game.Workspace.St. Ives",
                "workspace.St. Ives",
                "St. Ives.Brick"
            })
    void aPathPicksAModel(String path) throws IOException {
        Path file = save(Item.workspace(model("St", 1), model("St. Ives", 2)));
        assertThat(positions(file, Moves.shift(10, 0, 0), new Only(path)))
                .extracting(Vec3::x)
                .containsExactly(1.0, 12.0);
    }

    @Test
    void aPathMustLeadToOneInstance() throws IOException {
        Path file = save(Item.workspace(model("Tree", 1), model("Tree", 2), model("Rock", 3)));
        assertThatThrownBy(() -> RobloxBuild.open(file, new Only("Workspace.Tree")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("[1] to [2]; give the option only = Workspace.Tree[1]");
        assertThatThrownBy(() -> RobloxBuild.open(file, new Only("Workspace.Bush")))
                .hasMessageEndingWith("Workspace has Tree, Rock");
        assertThatThrownBy(() -> RobloxBuild.open(file, new Only("Tree[3]"))).hasMessageContaining("ends at [2]");
        assertThat(positions(file, Moves.shift(10, 0, 0), new Only("Tree[2]"), new Only("Rock")))
                .extracting(Vec3::x)
                .containsExactly(1.0, 12.0, 13.0);
    }

    @Test
    void anEmptyWorkspaceMovesTheWholePlaceAndAnEmptyPickSuggestsAnother() throws IOException {
        Path file = save(Item.workspace(), new Item("ReplicatedStorage", "ReplicatedStorage").add(model("Map", 1)));
        assertThat(positions(file, HALF_TURN).get(0).x()).isEqualTo(-1);
        assertThatThrownBy(() -> RobloxBuild.open(file, new Only("Workspace")).turn(HALF_TURN))
                .isInstanceOf(UsageException.class)
                .hasMessageEndingWith("only = ReplicatedStorage.Map");
    }

    @Test
    void aModelTurnsAboutItsPrimaryPartElseItsPivotElseItsCentre() throws IOException {
        Item model =
                model("M", 10).add(Item.part("Other", CFrame.of(20, 0, 0)).with("PivotOffset", CFrame.of(1, 0, 0)));
        assertThat(positions(save(model), HALF_TURN).get(0).x()).isEqualTo(20);
        model.with("WorldPivotData", Optional.of(CFrame.of(12, 0, 0)));
        assertThat(positions(save(model), HALF_TURN).get(0).x()).isEqualTo(14);
        model.with("PrimaryPart", model.children.get(1));
        assertThat(positions(save(model), HALF_TURN).get(0).x()).isEqualTo(32);
        assertThat(positions(save(Item.workspace(model)), HALF_TURN).get(0).x()).isEqualTo(-10);
        assertThat(positions(save(Item.workspace(model)), HALF_TURN, new Only("M"))
                        .get(0)
                        .x())
                .isEqualTo(32);
    }

    @Test
    void aPivotCanBeGivenAndStaysPutThroughShifts() throws IOException {
        Path file = save(model("M", 10));
        assertThat(positions(file, HALF_TURN, Pivot.ORIGIN)).containsExactly(new Vec3(-10, 0, 0));
        assertThat(positions(file, HALF_TURN, Pivot.OfBounds.MIN)).containsExactly(new Vec3(8, 0, -6));
        assertThat(positions(file, HALF_TURN, Pivot.OfBounds.MAX)).containsExactly(new Vec3(12, 0, 6));
        assertThat(positions(file, HALF_TURN, new Pivot.At(new Vec3(1, 2, 3)))).containsExactly(new Vec3(-8, 0, 6));
        assertThat(positions(file, Moves.shift(1, 0, 0).thenCw(Axis.Y))).containsExactly(new Vec3(10, 0, 1));
        assertThat(positions(file, Moves.cw(Axis.Y).thenShift(1, 0, 0))).containsExactly(new Vec3(11, 0, 0));
    }

    @Test
    void theLibraryTakesAnyPlaneButNoScale() throws IOException {
        RobloxBuild build = RobloxBuild.open(save(model("M", 10)));
        Saved saved = Saved.of(build.mirror(new Vec3(1, 0, 0), new Vec3(5, 0, 5)), folder);
        assertThat(saved.frame("Brick", "CFrame")).isEqualTo(CFrame.parse("1 0 -9 0 0 -1 0 1 0 1 0 0"));
        assertThatThrownBy(() -> build.transform(CFrame.parse("0 0 0 2 0 0 0 2 0 0 0 2")))
                .isInstanceOf(UsageException.class);
        assertThatThrownBy(() -> build.turn(Moves.shift(1e39, 0, 0))).isInstanceOf(UsageException.class);
    }

    @Test
    void jointsHoldWhicheverEndStaysAndWhereverTheyAreKept() throws IOException {
        Item inside = Item.part("CornerWedgePart", "Inside", TILTED);
        Item fellow = Item.part("CornerWedgePart", "Fellow", TILTED.times(TILTED));
        Item outside = Item.part("Outside", TILTED.inverse());
        Item terrain = Item.part("Terrain", "Terrain", CFrame.of(-2, 126, -2));
        Item joints = new Item("JointsService", "Joints");
        for (Item first : List.of(inside, fellow, outside, terrain)) {
            for (Item second : List.of(inside, fellow, outside, terrain)) {
                CFrame between = ((CFrame) first.properties.get("CFrame"))
                        .toObjectSpace((CFrame) second.properties.get("CFrame"));
                joints.add(
                        new Item("Weld", "W")
                                .with("Part0", first)
                                .with("Part1", second)
                                .with("C0", between)
                                .with("C1", TILTED),
                        new Item("WeldConstraint", "C")
                                .with("Part0Internal", first)
                                .with("Part1Internal", second)
                                .with("CFrame0", between));
            }
        }
        Path file = save(Item.workspace(new Item("Model", "M").add(inside, fellow), outside, terrain), joints);
        for (String root : List.of("M", "Workspace")) {
            for (CFrame move : Geometry.moves()) {
                Saved after = Saved.of(RobloxBuild.open(file, new Only(root)).transform(move), folder);
                assertThat(Geometry.check(new Saved(file), after, move, root).joints)
                        .isEqualTo(32);
            }
        }
    }

    @Test
    void attachmentsOnTheTerrainOrOnNothingMakeTheMoveThemselves() throws IOException {
        Item nested = new Item("Attachment", "Nested").with("CFrame", TILTED);
        Item terrain = Item.part("Terrain", "Terrain", CFrame.of(-2, 126, -2))
                .add(new Item("Attachment", "A").with("CFrame", TILTED).add(nested));
        Path file =
                save(Item.workspace(terrain, new Item("Attachment", "Loose").with("CFrame", TILTED), model("M", 1)));
        for (CFrame move : Geometry.moves()) {
            Saved after = Saved.of(RobloxBuild.open(file).transform(move), folder);
            assertThat(Geometry.check(new Saved(file), after, move, "Workspace").attachments)
                    .isEqualTo(3);
        }
    }

    @Test
    void anAlignmentTakesItsGoalAlongUnlessItIgnoresIt() throws IOException {
        for (String className : List.of("AlignPosition", "AlignOrientation")) {
            for (int mode = 0; mode < 2; mode++) {
                Item near = new Item("Attachment", "Near").with("CFrame", CFrame.IDENTITY);
                Item goal = new Item("Attachment", "Goal").with("CFrame", CFrame.IDENTITY);
                Item align = new Item(className, "Align")
                        .with("Attachment0", near)
                        .with("Attachment1", goal)
                        .with("Mode", mode);
                Path file = save(Item.workspace(
                        Item.part("Lift", CFrame.IDENTITY).add(near, align),
                        Item.part("Post", CFrame.IDENTITY).add(goal)));
                Saved saved = Saved.of(RobloxBuild.open(file, new Only("Lift")).turn(Moves.shift(7, 0, 0)), folder);
                assertThat(saved.frame("Goal", "CFrame")).isEqualTo(CFrame.of(7 * mode, 0, 0));
            }
        }
    }

    @Test
    void aHingeToAPartThatStaysStillHoldsOrSaysSo() throws IOException {
        Item near = new Item("Attachment", "Near").with("CFrame", TILTED);
        Item far = new Item("Attachment", "Far").with("CFrame", CFrame.IDENTITY);
        Item post = Item.part("Post", TILTED).add(far);
        Item hinge =
                new Item("HingeConstraint", "Hinge").with("Attachment0", far).with("Attachment1", near);
        Item workspace = Item.workspace(Item.part("Door", CFrame.IDENTITY).add(near), post.add(hinge));
        for (CFrame move : Geometry.moves()) {
            TurnedBuild turned =
                    RobloxBuild.open(save(workspace), new Only("Door")).transform(move);
            Saved saved = Saved.of(turned, folder);
            assertThat(turned.report().isExact()).isTrue();
            assertThat(Geometry.world(saved, saved.find("Far")).fuzzyEq(Geometry.world(saved, saved.find("Near"))))
                    .isTrue();
        }
        Item third = new Item("Attachment", "Third");
        post.add(
                third, new Item("RodConstraint", "Rod").with("Attachment0", far).with("Attachment1", third));
        assertThat(RobloxBuild.open(save(workspace), new Only("Door"))
                        .turn(HALF_TURN)
                        .report()
                        .losses())
                .extracting(loss -> loss.cause().id() + " " + loss.first())
                .containsExactly("joints Workspace.Post.Rod");
    }
}

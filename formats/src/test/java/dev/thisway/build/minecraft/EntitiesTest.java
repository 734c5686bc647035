package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Build;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Angle;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One entity in a structure of 4 x 3 x 2. Each row is its position and data, a move, both afterwards, and causes. */
class EntitiesTest {
    private static Fixtures.Turned turn(String pos, String data, String move) throws IOException {
        return Fixtures.turn(
                "{size:[4,3,2],palette:[],blocks:[],entities:[{pos:[%s],blockPos:[0,0,0],nbt:{%s}}]}"
                        .formatted(pos, data),
                move);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0.5,0.0,0.25 | id:pig,Motion:[1.0,2.0,NaN],Rotation:[10f,20f],Odd:1b | Y90 | 1.75,0.0,0.5 | id:pig,Motion:[NaN,2.0,1.0],Rotation:[100f,20f],Odd:1b | data
            0.5,0.0,0.5 | id:stray,drop_chances:{head:1f},Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:stray,drop_chances:{head:1f},Rotation:[-5f,0f] |
            0.5,0.0,0.5 | id:zombie_pigman,InWaterTime:-1,Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:zombie_pigman,InWaterTime:-1,Rotation:[-5f,0f] |
            1.0,0.0,1.0 | id:marker,Rotation:[5f,0f] | MX | 2.9999999403953552,0.0,1.0 | id:marker,Rotation:[-5f,0f] |
            2.9999999403953552,0.0,1.0 | id:marker,Rotation:[5f,0f] | MX | 1.0,0.0,1.0 | id:marker,Rotation:[-5f,0f] |
            0.5,0.0,0.5 | id:pig,AttachFace:2b | Y90 | 1.5,0.0,0.5 | id:pig,AttachFace:2b,Rotation:[90f,0f] | data
            0.5,0.0,0.5 | id:pig,Pos:[0.5,0.0,0.5],AABB:[0.0,0.0,0.0,1.0,1.0,1.0],Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:pig,Pos:[3.5,0.0,0.5],AABB:[3.0,0.0,0.0,4.0,1.0,1.0],Rotation:[-5f,0f] |
            0.5,0.0,0.5 | id:pig,Pos:[0.5,0.0,0.5],AABB:[0.0,0.0,0.0,1.0,1.0,3.0],Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:pig,Pos:[3.5,0.0,0.5],AABB:[0.0,0.0,0.0,1.0,1.0,3.0],Rotation:[-5f,0f] | data
            0.5,0.0,0.5 | id:pig,Pos:[0.5,0.0,0.5],AABB:[90.0,7.0,0.0,91.0,8.0,1.0],Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:pig,Pos:[3.5,0.0,0.5],AABB:[93.0,7.0,0.0,94.0,8.0,1.0],Rotation:[-5f,0f] |
            0.5,0.0,0.5 | id:pig,Pos:[0.5,0.0,0.5],AABB:[0.2,0.0,0.0,1.2,1.0,1.0],Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:pig,Pos:[3.5,0.0,0.5],AABB:[0.2,0.0,0.0,1.2,1.0,1.0],Rotation:[-5f,0f] | data
            0.5,0.0,0.5 | id:pig,BukkitValues:{'levelledmobs:spawnedtimeofday':900} | MX | 3.5,0.0,0.5 | id:pig,BukkitValues:{'levelledmobs:spawnedtimeofday':900} |
            0.5,0.0,0.5 | id:pig,ForgeCaps:{'mowziesmobs:frozen_cap':{frozen:1b,frozenYaw:30f}} | MX | 3.5,0.0,0.5 | id:pig,ForgeCaps:{'mowziesmobs:frozen_cap':{frozen:1b,frozenYaw:330f}} |
            0.5,0.5,0.03125 | id:item_frame,Facing:3b,Pos:[0.5,0.5,0.03125],AABB:[90.125,7.125,0.0,90.875,7.875,0.0625] | Y90 | 1.96875,0.5,0.5 | id:item_frame,Facing:4b,Pos:[1.96875,0.5,0.5],AABB:[91.9375,7.125,0.125,92.0,7.875,0.875] |
            0.5,0.0,0.5 | id:pig,LastEntityID:58,'puzzleslib:spawn_type':NATURAL,BukkitValues:{__nbtapi:Marker} | MX | 3.5,0.0,0.5 | id:pig,LastEntityID:58,'puzzleslib:spawn_type':NATURAL,BukkitValues:{__nbtapi:Marker} |
            0.5,0.0,0.5 | id:pig,entityId:120709,Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:pig,entityId:120709,Rotation:[-5f,0f] |
            0.5,0.0,0.5 | id:pig,Motion:[1.0,0.0] | MX | 3.5,0.0,0.5 | id:pig,Motion:[1.0,0.0] | data
            0.5,0.0,0.5 | id:pig,Motion:[0.0,1.0] | MX | 3.5,0.0,0.5 | id:pig,Motion:[0.0,1.0] |
            0.5,0.0,0.5 | id:furnace_minecart,PushX:1.0 | MX | 3.5,0.0,0.5 | id:furnace_minecart,PushX:1.0 | data
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{Head:[10f,20f]} | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{Head:[10f,20f]} | data
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,Rotation:[10f,20f,0f] | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,Rotation:[-10f,20f] |
            0.5,0.0,0.5 | id:mannequin,equipment:{mainhand:{id:bow}} | MX | 3.5,0.0,0.5 | id:mannequin,equipment:{mainhand:{id:bow}},main_hand:left |
            0.5,0.0,0.5 | id:zombie,NoAI:1b,LeftHanded:1b,HandItems:[{id:bow},{}] | MX | 3.5,0.0,0.5 | id:zombie,NoAI:1b,LeftHanded:0b,HandItems:[{id:bow},{}] |
            0.5,0.0,0.5 | id:zombie,LeftHanded:1b,HandItems:[{id:bow},{}] | MX | 3.5,0.0,0.5 | id:zombie,LeftHanded:1b,HandItems:[{id:bow},{}] |
            0.5,0.0,0.5 | id:armor_stand | MX | 3.5,0.0,0.5 | id:armor_stand,Pose:{RightArm:[-10f,0f,10f],LeftArm:[-15f,0f,-10f],RightLeg:[-1f,0f,1f],LeftLeg:[1f,0f,-1f]} |
            0.5,0.0,0.5 | id:armor_stand,Pose:{RightArm:[-10f,0f,10f],LeftArm:[-15f,0f,-10f],RightLeg:[-1f,0f,1f],LeftLeg:[1f,0f,-1f]} | MX | 3.5,0.0,0.5 | id:armor_stand,Pose:{} |
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,ArmorItems:[{},{},{},{id:a}] | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,ArmorItems:[{},{},{},{id:a}] |
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,ArmorItems:[{},{},{id:a},{}] | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,ArmorItems:[{},{},{id:a},{}],Pose:{RightArm:[-10f,0f,10f],LeftArm:[-15f,0f,-10f]} |
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,equipment:{feet:{id:a}} | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,equipment:{feet:{id:a}},Pose:{RightLeg:[-1f,0f,1f],LeftLeg:[1f,0f,-1f]} |
            0.5,0.0,0.5 | id:villager,Brain:{memories:{'minecraft:home':{pos:[I;1,2,3]}}} | MX | 3.5,0.0,0.5 | id:villager,Brain:{memories:{'minecraft:home':{pos:[I;1,2,3]}}} | memories
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{},HandItems:[{id:bow}] | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{RightArm:[-10f,0f,10f],LeftArm:[-15f,0f,-10f]},HandItems:[{},{id:bow}] |
            0.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{RightArm:[-10f,0f,10f],LeftArm:[-15f,0f,-10f]},equipment:{offhand:{id:bow}} | MX | 3.5,0.0,0.5 | id:armor_stand,Invisible:1b,Pose:{},equipment:{mainhand:{id:bow}} |
            0.5,0.0,0.5 | id:armor_stand,Pose:{RightArm:[9f,0f,0f]},ShowArms:1b | MX | 3.5,0.0,0.5 | id:armor_stand,Pose:{RightArm:[-10f,0f,10f],LeftArm:[9f,0f,0f],RightLeg:[-1f,0f,1f],LeftLeg:[1f,0f,-1f]},ShowArms:1b |
            0.5,0.0,0.25 | id:pig,Rotation:[10f,20f] | MZ | 0.5,0.0,1.75 | id:pig,Rotation:[170f,20f] |
            0.5,0.0,0.25 | id:pig,Rotation:[10f,20f] | MY | 0.5,2.1,0.25 | id:pig,Rotation:[10f,-20f] | props
            0.5,0.0,0.5 | id:pig,Rotation:[0f,30f] | TIP | 0.5,0.05,2.55 | id:pig,Rotation:[0f,-60f] | props
            0.5,0.0,0.5 | id:interaction,height:2f | MY | 0.5,1.0,0.5 | id:interaction,height:2f | props
            0.5,0.0,0.5 | id:arrow,Rotation:[0f,5f] | Y90 | 1.5,0.0,0.5 | id:arrow,Rotation:[-90f,5f] |
            0.5,0.0,0.5 | id:furnace_minecart,Rotation:[0f,0f],PushX:1.0,PushZ:0.0 | Y90 | 1.5,0.0,0.5 | id:furnace_minecart,Rotation:[90f,0f],PushX:0.0,PushZ:1.0 |
            0.5,0.0,0.5 | id:shulker,AttachFace:5b | MX | 3.5,0.0,0.5 | id:shulker,AttachFace:4b |
            0.5,0.0,0.5 | id:falling_block,BlockState:{Name:anvil,Properties:{facing:east}} | MX | 3.5,0.0,0.5 | id:falling_block,BlockState:{Name:anvil,Properties:{facing:west}} |
            0.5,0.0,0.5 | id:command_block_minecart,Command:'tp @p ~1 ~ ~' | MX | 3.5,0.0,0.5 | id:command_block_minecart,Command:'tp @p ~-1 ~ ~' |
            0.5,0.0,0.5 | id:boat,Passengers:[{id:pig,Pos:[0.5,0.3,0.5],Rotation:[5f,0f],Passengers:[{id:cat,Pos:[900.5,61.0,0.5],Rotation:[7f,0f]}]}] | MX | 3.5,0.0,0.5 | id:boat,Passengers:[{id:pig,Pos:[3.5,0.3,0.5],Rotation:[-5f,0f],Passengers:[{id:cat,Pos:[903.5,61.0,0.5],Rotation:[-7f,0f]}]}] |
            0.5,0.0,0.5 | id:cow,Pos:[100.5,60.0,0.5],leash:[I;101,60,0],home_pos:[I;0,0,0] | MX | 3.5,0.0,0.5 | id:cow,Pos:[103.5,60.0,0.5],leash:[I;102,60,0],home_pos:[I;0,0,0] |
            0.5,0.0,0.5 | id:villager,Pos:[100.5,60.0,0.5],SleepingX:100,SleepingY:60,SleepingZ:1,Brain:{memories:{home:{value:{pos:[I;100,60,1]}}}} | MX | 3.5,0.0,0.5 | id:villager,Pos:[103.5,60.0,0.5],SleepingX:103,SleepingY:60,SleepingZ:1,Brain:{memories:{home:{value:{pos:[I;103,60,1]}}}} |
            0.5,0.0,0.5 | id:cow,Leash:{X:101,Y:60,Z:0} | MX | 3.5,0.0,0.5 | id:cow,Leash:{X:101,Y:60,Z:0} | memories
            0.5,0.0,0.5 | id:'m:glue',To:[1.0,2.0,3.0] | MX | 3.5,0.0,0.5 | id:'m:glue',To:[1.0,2.0,3.0] | data
            0.5,0.0,0.5 | id:'m:duck',PosX:1,PosY:2,PosZ:3 | MX | 3.5,0.0,0.5 | id:'m:duck',PosX:1,PosY:2,PosZ:3 | data
            0.5,0.0,0.5 | id:'alexsmobs:potoo',PerchDir:4,Perching:1b,fireType:'minecraft:fire' | MX | 3.5,0.0,0.5 | id:'alexsmobs:potoo',PerchDir:5,Perching:1b,fireType:'minecraft:fire' |
            0.5,0.0,0.5 | id:'alexsmobs:gust',GustDirX:1f,GustDirY:2f,GustDirZ:3f | MX | 3.5,0.0,0.5 | id:'alexsmobs:gust',GustDirX:-1f,GustDirY:2f,GustDirZ:3f |
            0.5,0.0,0.5 | id:'atmospheric:cochineal',CactusSide:east | MX | 3.5,0.0,0.5 | id:'atmospheric:cochineal',CactusSide:west |
            0.5,0.0,0.5 | id:'savageandravage:creepie',Fuse:30s,ConversionTime:-1 | MX | 3.5,0.0,0.5 | id:'savageandravage:creepie',Fuse:30s,ConversionTime:-1 |
            0.5,0.0,0.5 | id:'m:duck',Motion:[1.0,0.0,0.0],Rotation:[5f,0f] | MX | 3.5,0.0,0.5 | id:'m:duck',Motion:[-1.0,0.0,0.0],Rotation:[-5f,0f] |
            0.5,0.03125,0.5 | id:item_frame,Facing:1b,ItemRotation:0b,Item:{id:stick} | Y90 | 1.5,0.03125,0.5 | id:item_frame,Facing:1b,ItemRotation:2b,Item:{id:stick} |
            0.5,0.03125,0.5 | id:item_frame,Facing:1b,ItemRotation:0b,Item:{id:filled_map} | Y90 | 1.5,0.03125,0.5 | id:item_frame,Facing:1b,ItemRotation:1b,Item:{id:filled_map} |
            0.5,0.96875,0.5 | id:item_frame,Facing:0b,ItemRotation:0b,Item:{id:stick} | Y90 | 1.5,0.96875,0.5 | id:item_frame,Facing:0b,ItemRotation:6b,Item:{id:stick} |
            0.5,0.5,0.03125 | id:item_frame,Facing:3b,ItemRotation:1b,Item:{id:stick},block_pos:[I;0,0,0] | MX | 3.5,0.5,0.03125 | id:item_frame,Facing:3b,ItemRotation:7b,Item:{id:stick},block_pos:[I;3,0,0] | artwork
            0.5,0.5,0.03125 | id:item_frame,Facing:3b,Rotation:[0f,0f],ItemRotation:1b,Item:{id:stick} | TIP | 0.5,0.03125,2.5 | id:item_frame,Facing:1b,Rotation:[0f,-90f],ItemRotation:1b,Item:{id:stick} |
            0.0,0.0,0.0 | id:item_frame,Facing:5b,TileX:50,TileY:60,TileZ:70 | MX | 3.0,0.0,0.0 | id:item_frame,Facing:4b,TileX:53,TileY:60,TileZ:70 |
            1.0,0.5,1.03125 | id:painting,facing:0b,variant:pool,TileX:0,TileY:0,TileZ:1 | MX | 3.0,0.5,1.03125 | id:painting,facing:0b,variant:pool,TileX:2,TileY:0,TileZ:1 | artwork
            1.0,0.5,1.03125 | id:painting,facing:0b,variant:pool,TileX:0,TileY:0,TileZ:1 | Y90 | 0.96875,0.5,1.0 | id:painting,facing:1b,variant:pool,TileX:0,TileY:0,TileZ:0 |
            0.5,1.0,1.03125 | id:painting,facing:0b,variant:'pack:tall',block_pos:[I;0,0,1] | MY | 0.5,2.0,1.03125 | id:painting,facing:0b,variant:'pack:tall',block_pos:[I;0,1,1] | artwork
            0.0,0.0,1.0 | id:painting,Facing:0b,Motive:pool | MX | 2.0,0.0,1.0 | id:painting,Facing:0b,Motive:pool | artwork
            0.0,0.0,1.0 | id:painting,facing:0b,variant:'pack:any' | MX | 3.0,0.0,1.0 | id:painting,facing:0b,variant:'pack:any' | data
            0.5,0.5,1.03125 | id:painting,facing:0b,variant:kebab | TIP | 0.5,1.5,2.03125 | id:painting,facing:0b,variant:kebab | artwork paintings
            0.5,0.0,0.5 | id:armor_stand,Rotation:[0f,0f],Pose:{RightArm:[-90f,20f,10f]},HandItems:[{id:bow},{}] | MX | 3.5,0.0,0.5 | id:armor_stand,Rotation:[0f,0f],Pose:{RightArm:[-10f,0f,10f],LeftArm:[-90f,-20f,-10f],RightLeg:[-1f,0f,1f],LeftLeg:[1f,0f,-1f]},HandItems:[{},{id:bow}] |
            0.5,0.0,0.5 | id:armor_stand,Rotation:[0f,0f],Pose:{RightArm:[-90f,20f,10f]} | Y180 | 3.5,0.0,1.5 | id:armor_stand,Rotation:[180f,0f],Pose:{RightArm:[-90f,20f,10f]} |
            """)
    void turns(String pos, String data, String move, String newPos, String newData, String causes) throws IOException {
        Fixtures.Turned turned = turn(pos, data, move);
        Fixtures.assertSame(
                turned.root().children("entities").get(0).without("blockPos"),
                "{pos:[%s],nbt:{%s}}".formatted(newPos, newData));
        assertThat(turned.causes()).isEqualTo(causes == null ? "" : causes);
    }

    @Test
    void aMirroredPaintingThatFillsItsWallKeepsItsAnchor() throws IOException {
        String structure = "{size:[2,1,2],palette:[],blocks:[],entities:[{pos:[1.0,0.5,1.03125],blockPos:[0,0,1],"
                + "nbt:{id:painting,facing:0b,variant:pool,block_pos:[I;0,0,1]}}]}";
        Fixtures.turn(structure, "MX").is(structure);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.0,0.5,1.03125 | pool     | TileX:1,TileY:0,TileZ:1 | 0.0,0.5,1.03125 | TileX:-1,TileY:0,TileZ:1
            1.5,1.0,1.03125 | wanderer | TileX:1,TileY:1,TileZ:1 | -0.5,1.0,1.03125 | TileX:-1,TileY:0,TileZ:1
            """)
    void theCellOfAPaintingsMiddleDoesNotTellWhereALitematicStood(
            String pos, String variant, String tile, String newPos, String newTile) throws IOException {
        String entities = "[{id:painting,Pos:[%s],facing:0b,variant:%s,%s},"
                + "{id:bee,Pos:[0.5,0.0,0.5],Rotation:[0f,0f],hive_pos:[I;2,1,0]}]";
        String litematic = """
                {MinecraftDataVersion:4189,Regions:{a:{Position:{x:10,y:0,z:0},Size:{x:4,y:3,z:2},
                 BlockStatePalette:[{Name:air}],BlockStates:[L;0],Entities:%s}}}""";
        Fixtures.Turned turned = Fixtures.turn(litematic.formatted(entities.formatted(pos, variant, tile)), "MX");
        Compound region = turned.root().child("Regions").child("a");
        Fixtures.assertSame(
                Compound.EMPTY.with("a", region.get("Entities")),
                "{a:%s}".formatted(entities.formatted(newPos, variant, newTile)));
        assertThat(turned.causes()).isEqualTo("artwork memories");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ",transformation:{translation:[1f,2f,3f],left_rotation:[0.1f,0.7f,0.5f,0.5f],scale:[2f,3f,-4f],right_rotation:[0.5f,0.1f,0.5f,0.7f]}",
                ",transformation:{translation:[1f,2f,3f],left_rotation:{axis:[0f,0.6f,0.8f],angle:1f},scale:[2f,3f,4f],right_rotation:{axis:[1f,0f,0f],angle:2f}}",
                ",transformation:[1f,2f,3f,4f,0f,5f,6f,7f,1f,0f,8f,9f,0f,0f,0f,1f]"
            })
    void aDisplayDrawsTheImageOfWhatItDrew(String transformation) throws IOException {
        for (String id : List.of("block_display", "item_display", "text_display")) {
            String data = "{id:" + id + ",Rotation:[30f,10f],block_state:{Name:furnace}" + transformation + "}";
            Build build = Fixtures.open(
                    "{size:[4,3,2],palette:[],blocks:[],entities:[{pos:[1.0,1.0,1.0],blockPos:[1,1,1],nbt:" + data
                            + "}]}");
            for (Orientation turn : Orientation.all()) {
                Compound turned = Fixtures.savedOf(build.turn(Moves.of(turn, Sides.COMPASS)))
                        .entities()
                        .get(0)
                        .child("nbt");
                Fixtures.assertSame(turned.child("block_state"), "{Name:furnace}");
                for (Vec3 point : List.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z)) {
                    Vec3 source = turn.isMirror()
                            ? new Vec3((id.startsWith("block") ? 1 : 0) - point.x(), point.y(), point.z())
                            : point;
                    Vec3 expected = Matrix3.from(turn).times(drawn(Snbt.parse(data), source));
                    assertThat(drawn(turned, point).minus(expected).length()).isLessThan(1e-4);
                }
                assertThat(isRightSideOut(turned)).isEqualTo(isRightSideOut(Snbt.parse(data)));
            }
        }
    }

    /** Commands count local coordinates from a display's look, and set that look without its transformation. */
    @ParameterizedTest
    @CsvSource({"fixed, MX, -30", "fixed, MZ, 150", "horizontal, MX, -30", "vertical, MX, -30", "center, MZ, 150"})
    void aMirroredDisplayLooksTheMirroredWay(String billboard, String move, int yaw) throws IOException {
        String data =
                "id:block_display,billboard:%s,Rotation:[%df,10f],transformation:[%s,0f,1f,0f,0f,0f,0f,1f,0f,0f,0f,0f,1f]";
        Compound turned = turn("0.5,0.0,0.5", data.formatted(billboard, 30, "1f,0f,0f,2f"), move)
                .root();
        Fixtures.assertSame(
                turned.children("entities").get(0).child("nbt"),
                "{" + data.formatted(billboard, yaw, "1f,0f,0f,-3f") + "}");
    }

    /** A row is a display's data, that after a mirror in x, and the causes. A block from 0 to 2 goes from -2 to 0. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id:block_display,block_state:{Name:oak_stairs,Properties:{facing:east,shape:outer_left}},transformation:{translation:[0f,0f,0f],scale:[2f,1f,1f],@} \
                | id:block_display,block_state:{Name:oak_stairs,Properties:{facing:west,shape:outer_right}},transformation:{translation:[-2f,0f,0f],scale:[2f,1f,1f],@} |
            id:block_display,block_state:{Name:oak_door},transformation:{translation:[0f,0f,0f],scale:[1f,1f,1f],@} \
                | id:block_display,block_state:{Name:oak_door,Properties:{hinge:right}},transformation:{translation:[-1f,0f,0f],scale:[1f,1f,1f],@} |
            id:block_display,block_state:{Name:cake,Properties:{bites:'2'}},transformation:{translation:[0f,0f,0f],scale:[1f,1f,1f],@} \
                | id:block_display,block_state:{Name:cake,Properties:{bites:'2'}},transformation:{translation:[-1f,0f,0f],scale:[1f,1f,1f],@} | artwork
            id:block_display,block_state:{Name:'m:desk',Properties:{facing:east}},transformation:{translation:[0f,0f,0f],scale:[1f,1f,1f],@} \
                | id:block_display,block_state:{Name:'m:desk',Properties:{facing:west}},transformation:{translation:[-1f,0f,0f],scale:[1f,1f,1f],@} | guesses
            id:item_display,item:{id:bow},transformation:{translation:[3f,0f,0f],scale:[2f,1f,1f],@} \
                | id:item_display,item:{id:bow},transformation:{translation:[-3f,0f,0f],scale:[2f,1f,1f],@} | artwork
            id:item_display,item:{id:bow} | id:item_display,item:{id:bow} | artwork
            id:text_display,billboard:center,transformation:{translation:[3f,0f,0f],scale:[1f,1f,1f],@} \
                | id:text_display,billboard:center,transformation:{translation:[-3f,0f,0f],scale:[1f,1f,1f],@} | artwork
            """)
    void aMirroredDisplayStaysRightSideOut(String data, String image, String causes) throws IOException {
        String unturned = "left_rotation:[0f,0f,0f,1f],right_rotation:[0f,0f,0f,1f]";
        Fixtures.Turned turned = turn("0.5,0.0,0.5", data.replace("@", unturned), "MX");
        Fixtures.assertSame(
                turned.root().children("entities").get(0).child("nbt"), "{" + image.replace("@", unturned) + "}");
        assertThat(turned.causes()).isEqualTo(causes == null ? "" : causes);
    }

    @Test
    void aDisplayedBlockIsMirroredInItsOwnXWhateverTheBuildsMirror() throws IOException {
        Compound turned = turn(
                        "0.5,0.0,0.5", "id:block_display,block_state:{Name:furnace,Properties:{facing:east}}", "MZ")
                .root()
                .children("entities")
                .get(0)
                .child("nbt");
        Fixtures.assertSame(turned.child("block_state"), "{Name:furnace,Properties:{facing:west}}");
        // The middle of the front was one block east and half a block south of the entity.
        assertThat(drawn(turned, new Vec3(0, 0.5, 0.5)).isCloseTo(new Vec3(1, 0.5, -0.5), 1e-6))
                .isTrue();
    }

    @Test
    void aTransformationThatTheGamePassesOverDoesNotComeToLife() throws IOException {
        Compound turned = turn("0.5,0.0,0.5", "id:block_display,transformation:{scale:[5f,5f,5f]}", "MX")
                .root()
                .children("entities")
                .get(0)
                .child("nbt");
        assertThat(drawn(turned, Vec3.Y).isCloseTo(new Vec3(-1, 1, 0), 1e-6)).isTrue();
    }

    @Test
    void aBlocksWidthIsNotKnownIfTheGameMayScaleItByAQuaternion() throws IOException {
        String data = "id:block_display,transformation:{translation:[0f,0f,0f],left_rotation:[0f,1f,0f,1f],"
                + "scale:[1f,1f,1f],right_rotation:[0f,0f,0f,1f]}";
        assertThat(turn("0.5,0.0,0.5", data, "MX").causes()).isEqualTo("data");
    }

    private static boolean isRightSideOut(Compound display) {
        Function<Vec3, Vec3> edge = axis -> drawn(display, axis).minus(drawn(display, Vec3.ZERO));
        return edge.apply(Vec3.X).cross(edge.apply(Vec3.Y)).dot(edge.apply(Vec3.Z)) > 0;
    }

    @Test
    void aSchematicsExtraTagHoldsAnEntitysData() throws IOException {
        String sponge = """
                {Version:2,DataVersion:2860,Width:2s,Height:1s,Length:1s,BlockData:[B;0b,0b],Palette:{air:0},
                 Entities:[{Id:creeper,Pos:[0.5,0.0,0.5],Extra:{Motion:[1.0,0.0,0.0],Rotation:[5f,0f]}}]}""";
        Fixtures.Turned turned = Fixtures.turn(sponge, "MX");
        Fixtures.assertSame(
                turned.root().children("Entities").get(0),
                "{Id:creeper,Pos:[1.5,0.0,0.5],Extra:{Motion:[-1.0,0.0,0.0],Rotation:[-5f,0f]}}");
        assertThat(turned.causes()).isEmpty();
    }

    /** Where the game draws a point of the model, from the entity's position. */
    private static Vec3 drawn(Compound display, Vec3 point) {
        double[] m = Coordinates.numbers(display.get("transformation"), 16);
        Compound parts = display.child("transformation");
        Vec3 placed = point;
        if (m != null) {
            Function<Integer, Double> row = i -> new Vec3(m[i], m[i + 1], m[i + 2]).dot(point) + m[i + 3];
            placed = new Vec3(row.apply(0), row.apply(4), row.apply(8));
        } else if (parts.size() > 0) {
            Vec3 scaled = Matrix3.ofDiagonal(Coordinates.vector(parts.get("scale")))
                    .times(rotation(parts.get("right_rotation")).apply(point));
            placed = rotation(parts.get("left_rotation"))
                    .apply(scaled)
                    .plus(Coordinates.vector(parts.get("translation")));
        }
        double[] look = Objects.requireNonNullElse(Coordinates.numbers(display.get("Rotation"), 2), new double[2]);
        return Rotation.about(Axis.Y, Angle.ofDegrees(-look[0]))
                .apply(Rotation.about(Axis.X, Angle.ofDegrees(look[1])).apply(placed));
    }

    private static Rotation rotation(Object tag) {
        if (tag instanceof Compound given) {
            return Rotation.fromAxisAngle(
                    Coordinates.vector(given.get("axis")),
                    Angle.ofRadians(given.number("angle").doubleValue()));
        }
        double[] q = Coordinates.numbers(tag, 4);
        return Rotation.ofXyzw(q[0], q[1], q[2], q[3]);
    }
}

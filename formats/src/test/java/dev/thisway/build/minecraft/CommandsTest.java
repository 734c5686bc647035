package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.nbt.Compound;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The build is 4 by 3 by 2 cells, and its lowest corner stood at (100, 64, 200). So Y90 takes the world's cell (x, z) to
 * (301 - z, x + 100), and MX takes x to 203 - x. The command block faces east, unless a test says otherwise.
 */
class CommandsTest {
    private static final String BUILD = """
            {Version:2,DataVersion:3955,Width:4s,Height:3s,Length:2s,Offset:[I;%s],Palette:{'%s':0},
             BlockData:[B;0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],BlockEntities:[{Pos:[I;0,0,0],%s}]}""";

    private record Result(String text, String causes) {}

    private static Result turn(String offset, String block, String key, String text, String move) throws IOException {
        Compound root = Snbt.parse(BUILD.formatted(offset, block, "a:0"))
                .updateChildren("BlockEntities", data -> data.without("a").with(key, text));
        Fixtures.Turned turned = Fixtures.turn(root, move);
        return new Result(turned.root().children("BlockEntities").get(0).text(key), turned.causes());
    }

    private static Result turn(String command, String move) throws IOException {
        return turn("100,64,200", "command_block[facing=east]", "Command", command, move);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            say hello 2 you ~1 ~ ~ | Y90 |
            /scoreboard players add @a[tag=x] dx 1 | MX |
            setblock ~2 ~ ~ stone | Y90 | setblock ~ ~ ~2 stone
            /minecraft:setblock ~2 ~01 ~-.5 stone keep | MX | /minecraft:setblock ~-2 ~01 ~-.5 stone keep
            setblock ~ ~1 ~ stone | MY | setblock ~ ~-1 ~ stone
            setblock ~0.5 ~ ~ stone | MX | setblock ~-1.5 ~ ~ stone
            execute at @e run setblock ~0.5 ~ ~0.5 stone | MX | execute at @e run setblock ~-0.5000001 ~ ~0.5 stone
            execute at @e run setblock ~-0.5000001 ~ ~ stone | MX | execute at @e run setblock ~0.5 ~ ~ stone
            execute at @e run setblock ~0.3 ~ ~ stone | MX | execute at @e run setblock ~-0.3 ~ ~ stone
            execute at @e positioned ~ ~ ~0.5 if block ~ ~ ~ air | Y90 | execute at @e positioned ~-0.5 ~ ~ if block ~-0.0000001 ~ ~ air
            execute at @e positioned ^0.3 ^ ^0.1 if block ~ ~ ~ air | MX | execute at @e positioned ^-0.3 ^ ^0.1 if block ~ ~ ~ air
            execute at @e positioned ^0.5 ^ ^ run particle flame ~ ~ ~ | MX | execute at @e positioned ^-0.5 ^ ^ run particle flame ~ ~ ~
            execute positioned ^ ^ ^0.5 at @e run setblock ~0.5 ~ ~ stone | MX | execute positioned ^ ^ ^0.5 at @e run setblock ~-0.5000001 ~ ~ stone
            execute at @e run summon marker ~0.5 ~ ~ | MX | execute at @e run summon marker ~-0.5000001 ~ ~
            setblock 101 65 200 oak_stairs | Y90 | setblock 101 65 201 oak_stairs[facing=east]
            setblock ~ ~ ~ oak_sign | Y90 | setblock ~ ~ ~ oak_sign[rotation=4]
            setblock ~1 300 ~ rail[shape=north_south] | Y90 | setblock ~ 300 ~1 rail[shape=east_west]
            setblock 103 ~ ~1 stone | Y90 | setblock ~-1 ~ 203 stone
            setblock ~ ~ ~ chest[facing=east]{Lock:"a b"} | MX | setblock ~ ~ ~ chest[facing=west]{Lock:"a b"}
            setblock ~ ~ ~ command_block{ Command: 'tp @p ~1 ~ ~', auto:1b} | MX | setblock ~ ~ ~ command_block{ Command: 'tp @p ~-1 ~ ~', auto:1b}
            fill ~1 ~ ~2 ~3 ~1 ~4 air replace oak_stairs | Y90 | fill ~-2 ~ ~1 ~-4 ~1 ~3 air replace oak_stairs
            execute if block ~ ~ ~ oak_fence[north=true] | Y90 | execute if block ~ ~ ~ oak_fence[east=true]
            execute if block ~ ~ ~ #stairs | Y90 |
            execute if block ~ ~ ~ oak_door[hinge=left] | MZ | execute if block ~ ~ ~ oak_door[hinge=right]
            clone ~1 ~ ~ ~3 ~ ~1 ~10 ~ ~ masked | MX | clone ~-1 ~ ~ ~-3 ~ ~1 ~-12 ~ ~ masked
            execute if blocks 100 64 200 101 64 200 102 65 201 all | MX | execute if blocks 103 64 200 102 64 200 100 65 201 all
            summon marker 101.0 64 200.0 {Rotation:[0f,0f]} | MX | summon marker 102.9999999 64 200.0 {Rotation:[0f,0f]}
            tp @e[tag=m] 102.9999999 64 200.0 | MX | tp @e[tag=m] 101.0 64 200.0
            tp @e[tag=m] ~0.5 ~ ~0.5 | MX | tp @e[tag=m] ~-0.5000001 ~ ~0.5
            execute align xz run tp @s ~ ~ ~ | MX | execute align xz run tp @s ~0.9999999 ~ ~
            execute positioned ~0.5 ~ ~ run summon marker | MX | execute positioned ~-0.5 ~ ~ run summon marker ~-0.0000001 ~ ~
            execute align xyz run summon item_frame ~ ~ ~ {Facing:1b} | MX | execute align xyz run summon item_frame ~0.9999999 ~ ~ {Facing:1b}
            summon falling_block ~0.5 ~ ~ | MX | summon falling_block ~-0.5000001 ~ ~
            execute align xz positioned over world_surface run setblock ~ ~ ~ stone | MX |
            loot give @p loot {pools:[{rolls:1,entries:[{type:item,name:stone}]}]} | MX |
            summon marker ^1 ^ ^2 | MX | summon marker ^-1 ^ ^2
            execute positioned ^1 ^ ^2 run setblock ~ ~ ~ stone | MX | execute positioned ^-1 ^ ^2 run setblock ~ ~ ~ stone
            execute at @p facing entity @e feet run tp @s ^ ^ ^1 | MX |
            tp @p 100 64 200 | MX | tp @p 103 64 200
            tp @p 101.0 64.5 200.25 | Y90 | tp @p 101.75 64.5 201.0
            tp @p ~ ~1 ~ 90 10 | Y90 | tp @p ~ ~1 ~ 180 10
            tp @p ~ ~1 ~ 170.5 10 | Y90 | tp @p ~ ~1 ~ -99.5 10
            tp @p ~ ~1 ~ ~15 ~5 | MX | tp @p ~ ~1 ~ ~-15 ~5
            tp @p ~ ~ ~ facing ~1 ~ ~ | Y90 | tp @p ~ ~ ~ facing ~ ~ ~1
            tp @p @e[limit=1] | Y90 |
            tp @p ^1 ^2 ^3 | Y90 |
            execute facing ~ ~5 ~ run tp @p ^ ^ ^3 | Y90 |
            execute facing ~1 ~5 ~ run tp @p ^1 ^ ^3 | MX | execute facing ~-1 ~5 ~ run tp @p ^-1 ^ ^3
            execute in the_nether run say hello | Y90 |
            execute in the_nether as @a at @s run tp @s ~1 ~ ~ | Y90 | execute in the_nether as @a at @s run tp @s ~ ~ ~1
            give @p oak_log[block_state={axis:x}] | Y90 | give @p oak_log[block_state={axis:"z"}]
            give @p debug_stick[debug_stick_state={"minecraft:oak_fence":"north"}] | Y90 | give @p debug_stick[debug_stick_state={"minecraft:oak_fence":"east"}]
            give @p oak_log{BlockStateTag:{axis:x}} | Y90 | give @p oak_log{BlockStateTag:{axis:"z"}}
            execute at @p run tp @s ^1 ^2 ^3 | MZ | execute at @p run tp @s ^-1 ^2 ^3
            execute rotated 90 0 positioned ^ ^ ^2 run say hi | Y90 | execute rotated 180 0 positioned ^ ^ ^2 run say hi
            kill @e[x=100,y=64,z=200,dx=1,dy=2,dz=0] | MX | kill @e[x=103,y=64,z=200,dx=-1,dy=2,dz=0]
            kill @e[type=pig, x=100.5,distance=..3] | Y90 | kill @e[type=pig,z=200.5,distance=..3]
            kill @a[y_rotation=-45..10] | MX | kill @a[y_rotation=-10..45]
            kill @a[y_rotation=135..-135] | Y90 | kill @a[y_rotation=-135..-45]
            execute align xz if entity @a[dx=2,dz=0] | Y90 | execute align xz if entity @a[dx=0,dz=2]
            execute at @p align x positioned ~.25 ~ ~ run particle flame | MX | execute at @p align x positioned ~0.75 ~ ~ run particle flame
            execute align xyz run setblock ~1 ~ ~ stone | MX | execute align xyz run setblock ~-1 ~ ~ stone
            execute positioned ~3 ~ ~ as @a[dx=2] run tp @s ~ ~ ~ | MX | execute positioned ~-4 ~ ~ as @a[dx=-2] run tp @s ~1 ~ ~
            summon pig ~ ~1 ~2 | Y90 | summon pig ~-2 ~1 ~
            summon evoker_fangs ~ ~ ~ | Y90 | summon evoker_fangs ~ ~ ~ {Rotation:[90.0f,0.0f]}
            summon minecart ~ ~ ~ | Y90 | summon minecart ~ ~ ~ {Rotation:[90.0f,0.0f]}
            summon item_frame ~ ~1 ~ | Y90 |
            summon armor_stand | Y90 | summon armor_stand ~ ~ ~ {Rotation:[90.0f,0.0f]}
            summon pig ~ ~ ~ {Motion:[1.0, 0.5, 0.0d],Tags:[a]} | Y90 | summon pig ~ ~ ~ {Motion:[0.0, 0.5, 1.0d],Tags:[a]}
            data merge entity @p {Motion:[1d,0d,0d]} | MX | data merge entity @p {Motion:[-1.0d,0d,0d]}
            data merge entity @e[limit=1] {Item:{id:"minecraft:target"}} | MX |
            data modify block ~1 ~ ~ Items set from block ~ ~ ~1 Items | MX | data modify block ~-1 ~ ~ Items set from block ~ ~ ~1 Items
            particle dust 1 0 0 1 ~1 ~ ~ 2 0 0.5 0 9 | Y90 | particle dust 1 0 0 1 ~ ~ ~1 0.5 0 2 0 9
            particle flame ~ ~ ~ 1 0 0 1 0 | MX | particle flame ~ ~ ~ -1 0 0 1 0
            particle note ~ ~ ~ 0.5 0 0 1 0 | Y90 |
            particle sweep_attack ~ ~ ~ 1 0 0 1 0 | Y90 |
            particle minecraft:explosion ~ ~ ~ 1 0 0 1 0 | MX |
            particle flame ~ ~ ~ ~1000000 ~ ~ 0.000001 0 | Y90 | particle flame ~ ~ ~ ~ ~ ~1000000 0.000001 0
            execute at @p run particle flame ~ ~ ~ ^1000000 ^ ^ 0.000001 0 | MX | execute at @p run particle flame ~ ~ ~ ^-1000000 ^ ^ 0.000001 0
            place template igloo/top ~ ~1 ~ | Y90 | place template igloo/top ~ ~1 ~ clockwise_90
            place template a ~1 ~ ~ clockwise_90 | MX | place template a ~-1 ~ ~ counterclockwise_90 front_back
            spawnpoint | Y90 | spawnpoint @s ~ ~ ~ 90
            spawnpoint @p ~1 ~ ~ | Y90 | spawnpoint @p ~ ~ ~1 90
            spawnpoint @p ~1 ~ ~ | MX | spawnpoint @p ~-1 ~ ~
            setworldspawn | MZ | setworldspawn ~ ~ ~ 180
            summon armor_stand ~ ~ ~ {Rotation:[45f]} | Y90 | summon armor_stand ~ ~ ~ {Rotation:[135.0f,0.0f]}
            summon area_effect_cloud ~ ~ ~ | Y90 | summon area_effect_cloud ~ ~ ~ {Rotation:[90.0f,0.0f]}
            item replace entity @e[type=zombie] weapon.mainhand with stick | MX |
            forceload add 100 201 | MX | forceload add 103 201
            spreadplayers ~2 ~ 1 5 false @a | Y90 | spreadplayers ~ ~2 1 5 false @a
            tellraw @a ["",{"text":"a\\u0021","clickEvent":{"action":"run_command","value":"/tp @s ~1 ~ ~"}}] | MX | tellraw @a ["",{"text":"a\\u0021","clickEvent":{"action":"run_command","value":"/tp @s ~-1 ~ ~"}}]
            tellraw @a {"text":"a","clickEvent":{"action":"suggest_command","value":"/tp @s ~1 ~ ~"}} | MX | tellraw @a {"text":"a","clickEvent":{"action":"suggest_command","value":"/tp @s ~-1 ~ ~"}}
            tellraw @a {"text":"a","click_event":{"action":"suggest_command","command":"/tp @s ~1 ~ ~"}} | MX | tellraw @a {"text":"a","click_event":{"action":"suggest_command","command":"/tp @s ~-1 ~ ~"}}
            tellraw @a {"text":"a","clickEvent":{"action":"suggest_command","value":"/trigger vote set "}} | MX | tellraw @a {"text":"a","clickEvent":{"action":"suggest_command","value":"/trigger vote set "}}
            tellraw @a {"text":"a","click_event":{"action":"suggest_command","command":"meet at 1 2 3"}} | MX | tellraw @a {"text":"a","click_event":{"action":"suggest_command","command":"meet at 1 2 3"}}
            give @p compass[lodestone_tracker={target:{pos:[I;100,64,200]}},damage=1] | MX | give @p compass[lodestone_tracker={target:{pos:[I;103,64,200]}},damage=1]
            say @a[x=100.5,distance=..2] is near | MX | say @a[x=103.5,distance=..2] is near
            """)
    void turns(String command, String move, String expected) throws IOException {
        Result result = turn(command, move);
        assertThat(result.text).isEqualTo(expected == null ? command : expected);
        assertThat(result.causes).isIn("", "artwork");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            warp spawn | Y90
            setblock ~1 ~ stone | Y90
            setblock ~1 ~ ~ mymod:chair | Y90
            setblock ~1 ~ ~ chest{Items:[ | Y90
            setblock ~1 ^ ~ stone | Y90
            fill ~1 ~ ~ 100 64 999 stone | Y90
            execute positioned ~1 ~ ~ run function a:b | Y90
            execute positioned ~1 ~ ~ if predicate a:b | Y90
            execute positioned ~1 ~ ~ store result entity @p Pos[0] double 1 run time query day | Y90
            data merge block ~1 ~ ~ {posX:3} | Y90
            kill @e[dx=5] | MX
            execute in the_nether run setblock ~1 ~ ~ stone | Y90
            execute in the_end run tp @p 101 64 201 | Y90
            execute in the_end positioned as @s run summon pig | Y90
            clone ~ ~ ~ ~1 ~ ~ to the_end ~ ~ ~ | Y90
            execute facing ~ ~5 ~ run tp @p ^1 ^ ^ | Y90
            execute at @p facing entity @s eyes run tp @s ^ ^1 ^ | Y90
            execute at @p facing entity @e feet run tp @s ^1 ^ ^ | Y90
            summon marker ^0.5 ^ ^0.5 | MX
            execute at @e run setblock ^ ^ ^0.5 stone | MX
            execute at @e positioned ^ ^ ^0.5 if block ~ ~ ~ air | MZ
            execute at @e positioned ^ ^ ^0.25 positioned ^ ^ ^0.25 run setblock ~ ~ ~ stone | Y90
            execute at @e positioned ^ ^ ^0.5 align xz run setblock ~ ~ ~ stone | MZ
            execute at @e positioned ~0.2 ~ ~ run setblock ^ ^ ^0.7 stone | MX
            execute as @e at @s run tp @s ^ ^ ^0.5 | MZ
            execute at @e run summon marker ^ ^ ^1.5 | MZ
            execute at @e positioned ~0.5 ~ ~ align x run setblock ~ ~ ~ stone | MX
            setblock ^ ^ ^0.5 stone | MX
            execute positioned 101.0 64 200.0 run summon marker ^ ^ ^1 | MX
            execute positioned 101.0 64 200.0 run setblock ^ ^ ^ stone | MX
            execute positioned ^ ^ ^0.5 run summon marker ~ ~ ~ | MX
            execute positioned ^ ^ ^1 run setblock ~0.5 ~ ~ stone | MX
            execute positioned ~0.5 ~ ~ summon marker run say a | MX
            execute facing 100.5 66 200.5 run tp @p ~ ~ ~ ~ ~ | Y90
            item replace entity @e[tag=statue] weapon.mainhand with stick | MX
            execute if entity @e[type=armor_stand,nbt={HandItems:[{id:stick}]}] | MX
            execute positioned ~3 ~ ~ positioned over world_surface run kill @e[dx=2] | MX
            data merge block ~1 ~ ~ {mode:"LOAD",name:"a"} | Y90
            data modify block ~1 ~ ~ mode set value "SAVE" | MX
            kill @e[nbt={Rotation:[0f,0f]}] | Y90
            execute align x run summon pig | MX
            execute if block ~1 ~ ~ oak_slab[type=top] | TIP
            summon pig ~ ~1 ~ | TIP
            place structure village_plains ~1 ~ ~ | Y90
            place feature dark_oak ~1 ~ ~ | MX
            placefeature mypack:statue | Y90
            particle trail{target:[1.0,2.0,3.0]} ~1 ~ ~ | Y90
            data merge entity @e[type=zombie,limit=1] {LeftHanded:1b} | MX
            """)
    void whatIsNotFullyUnderstoodIsLeftWhole(String command, String move) throws IOException {
        assertThat(turn(command, move)).isEqualTo(new Result(command, "commands"));
    }

    @Test
    void anEntityThatMayLookStraightAtAnotherAboveItGetsTheGamesYaw() throws IOException {
        String command = "tp @p ~ ~ ~ facing entity @e[limit=1]";
        assertThat(turn(command, "Y90")).isEqualTo(new Result(command, "spin"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chiseled_bookshelf | item replace block ~ ~1 ~ container.0 with book | MX | artwork commands
            chiseled_bookshelf | data remove block ~ ~1 ~ Items[{Slot:2b}] | MX | artwork commands
            chiseled_bookshelf | item replace block ~ ~1 ~ container.0 with book | Y90 | ''
            chiseled_bookshelf | item replace block ~ ~1 ~ container.12 with book | MX | artwork
            chest | item replace block ~ ~1 ~ container.0 with book | MX | ''
            """)
    void aSlotThatAMirrorMayMoveIsReported(String block, String command, String move, String causes)
            throws IOException {
        String structure = "{size:[1,2,1],palette:[{Name:command_block},{Name:%s}],"
                + "blocks:[{pos:[0,0,0],state:0,nbt:{Command:'%s'}},{pos:[0,1,0],state:1}]}";
        assertThat(Fixtures.turn(structure.formatted(block, command), move).causes())
                .isEqualTo(causes);
    }

    @Test
    void aSpawnersMarkerOnACornerStaysInItsBlock() throws IOException {
        String data = "SpawnData:{entity:{id:marker,Pos:[%s,64.0,200.0],Rotation:[5f,0f]}}";
        Compound root = Snbt.parse(BUILD.formatted("100,64,200", "spawner", data.formatted("101.0")));
        Compound spawner =
                Fixtures.turn(root, "MX").root().children("BlockEntities").get(0);
        Fixtures.assertSame(
                spawner.child("SpawnData").child("entity"),
                "{id:marker,Pos:[102.9999999403953552,64.0,200.0],Rotation:[-5f,0f]}");
    }

    @Test
    void absolutePositionsNeedToKnowWhereTheBuildStood() throws IOException {
        assertThat(turn("0,0,0", "command_block", "Command", "tp @p 1 1 1", "Y90"))
                .isEqualTo(new Result("tp @p 1 1 1", "commands"));
    }

    @ParameterizedTest
    @CsvSource({"2230, spawnpoint @p, spin", "4554, spawnpoint @p ~ ~ ~ 90 0, ''"})
    void aSpawnsAngleIsSpelledAsItsVersionWants(int version, String image, String causes) throws IOException {
        String build = BUILD.formatted("0,0,0", "command_block", "Command:'spawnpoint @p'");
        Fixtures.Turned turned = Fixtures.turn(Snbt.parse(build).withNumber("DataVersion", version), "Y90");
        assertThat(turned.root().children("BlockEntities").get(0).text("Command"))
                .isEqualTo(image);
        assertThat(turned.causes()).isEqualTo(causes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Wall:1 | data
            ForgeCaps:{'m:cling':{Wall:3}} | data
            Bukkit.updateLevel:2,Skin:'mymod:red' |
            Items:[{id:'m:wand',Count:1b,tag:{side:2}}] | items
            Items:[{id:'m:wand',Count:1b,tag:{Damage:2}}] |
            """)
    void tagsThatAreNotTheGamesAreReported(String tags, String causes) throws IOException {
        assertThat(Fixtures.turn(BUILD.formatted("0,0,0", "chest", tags), "Y90").causes())
                .isEqualTo(causes == null ? "" : causes);
    }

    @Test
    void aModsItemThatMayPointIntoTheWorldIsReported() throws IOException {
        String chest = "Items:[{id:'m:wand',count:1,components:{'m:link':[I;101,64,200]}}]";
        assertThat(Fixtures.turn(BUILD.formatted("100,64,200", "chest", chest), "Y90")
                        .causes())
                .isEqualTo("data");
        assertThat(Fixtures.turn(BUILD.formatted("0,0,0", "chest", chest), "Y90")
                        .causes())
                .isEqualTo("items");
        assertThat(turn("give @p m:wand{Link:5L}", "Y90").causes).isEqualTo("items");
    }

    @Test
    void aCommandsOwnLossIsReported() throws IOException {
        assertThat(turn("setblock ~ ~1 ~ oak_slab", "TIP")).isEqualTo(new Result("setblock ~ ~ ~-1 oak_slab", "slabs"));
    }

    /** An upright command block looks east, so that its left is north. A sign looks south, and its left is east. */
    @Test
    void localCoordinatesOfWhatDoesNotTurnItsHeadingBecomeOthers() throws IOException {
        assertThat(turn("0,0,0", "command_block[facing=up]", "Command", "tp @p ^1 ^ ^2 ~ ~", "Y90").text)
                .isEqualTo("tp @p ^-2 ^ ^1 ~90 ~");
        String click = "{\"text\":\"\",\"clickEvent\":{\"action\":\"run_command\",\"value\":\"tp @p %s\"}}";
        assertThat(turn("0,0,0", "oak_sign", "Text1", click.formatted("^1 ^ ^2"), "MZ").text)
                .isEqualTo(click.formatted("^1 ^ ^-2"));
    }

    @Test
    void aLongChainTurnsAndTagsNestedTooDeeplyDoNot() throws IOException {
        String command = "execute as @a run ".repeat(1500) + "tp @s ~1 ~ ~";
        assertThat(turn(command, "MX").text).endsWith("tp @s ~-1 ~ ~");
        String deep = "summon pig ~1 ~ ~ " + "{a:".repeat(2000) + "1" + "}".repeat(2000);
        assertThat(turn(deep, "MX")).isEqualTo(new Result(deep, "commands"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tag:{display:{Name:'1 2 3',Lore:['4/2/2']},pages:['1 2 3'],title:'1 2 3',author:'1_2_3'} |
            tag:{SkullOwner:{Name:'1_2_3',Properties:{textures:[{Value:'1+2/3',Signature:'1+2/3'}]}}} |
            components:{'minecraft:custom_name':{text:'1 2 3'},'minecraft:lore':[{text:'',extra:['4/2/2']}]} |
            components:{'minecraft:profile':{properties:[{name:textures,value:'1+2/3',signature:'1+2/3'}]}} |
            components:{'minecraft:written_book_content':{title:{raw:'1 2 3'},pages:[{raw:'1 2 3'}]}} |
            tag:{PublicBukkitValues:{'m:owner':[B;1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]}} | items
            tag:{PublicBukkitValues:{'m:home':[B;1,2,3,4,5,6,7,8,9,10,11,12]}} | data
            """)
    void namesLoreSkinsAndOwnersAreNoPlaces(String tags, String causes) throws IOException {
        String build = BUILD.formatted("100,64,200", "barrel", "Items:[{id:stick,%s}]".formatted(tags));
        assertThat(Fixtures.turn(build, "Y90").causes()).isEqualTo(causes == null ? "" : causes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            world,101,64,-200 | data
            x=101.5, y=64.0, z=200.5 | data
            Sword of 1000 truths | items
            1 Million! (7/28/2021) | items
            2024-03-09T18:04:55.120+01:00 | items
            09.03.2024 18:04:55 | items
            1.20.4-2.3.1 | items
            owner=12345678-1234-1234-1234-123456789012 | items
            ZgOtN9RL+QNGzYkS68faTQLsbcLg5OlZXjl8n9ra7K9JJYR8LqF1rBCZ+WQJ0Gr3uNZKEb4x7/2Aa== | items
            2024-03-09 at 101 64 200 | data
            12345678-1234-1234-1234-123456789012;101;64;200 | data
            world/101/64/2020 | data
            12345678-1234-1234-1234-123456789012 | items
            """)
    void aPlaceSpelledInAnItemIsUnknownWhereItCouldLieInTheBuild(String text, String causes) throws IOException {
        String items = "Items:[{id:stick,components:{'minecraft:custom_data':{'m:home':'%s'}}}]".formatted(text);
        assertThat(Fixtures.turn(BUILD.formatted("100,64,200", "barrel", items), "Y90")
                        .causes())
                .isEqualTo(causes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "execute in the_nether run kill @e[distance=..5]",
                "item modify entity @p weapon {function:set_components,components:{lodestone_tracker:{target:{pos:[I;1,2,3]}}}}",
                "loot give @p loot {pools:[{conditions:[{condition:location_check,offsetX:1}]}]}",
                "execute positioned ~0.5 ~ ~ positioned over world_surface run tp @p ~ ~ ~",
                "execute positioned ~0.5 ~ ~ run place template igloo/top",
                "execute positioned ~0.5 ~ ~ run spawnpoint",
                "data merge block ~ ~1 ~ {Text1:'{\"nbt\":\"a\",\"block\":\"~2 ~ ~\"}'}",
                "data modify entity @n text set value {score:{name:'@p[dx=5]',objective:a}}",
                "execute as @p on vehicle run item replace entity @s weapon.mainhand with stick",
                "item replace entity 0-0-0-0-1 weapon.mainhand with stick",
                "test run a"
            })
    void aPlaceOrHandThatIsOnlyImpliedIsReported(String command) throws IOException {
        assertThat(turn(command, "MX")).isEqualTo(new Result(command, "commands"));
    }
}

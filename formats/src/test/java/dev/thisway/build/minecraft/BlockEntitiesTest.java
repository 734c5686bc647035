package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a block, its data, a move, the data afterwards if it changes, causes, and a user's rule. */
class BlockEntitiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            moving_piston | facing:2,blockState:{Name:observer,Properties:{facing:north}} | Y90 | facing:5,blockState:{Name:observer,Properties:{facing:east}} | |
            moving_piston | blockState:observer | MZ | blockState:{id:observer,properties:{facing:north}} | |
            suspicious_sand | hit_direction:4 | MX | hit_direction:5 | |
            jigsaw | final_state:'chest[facing=east]{Lock:a}' | MX | final_state:'chest[facing=west]{Lock:a}' | |
            jigsaw | final_state:'chest[facing' | MX | | data |
            decorated_pot | sherds:[a,b,c,d] | MX | sherds:[a,c,b,d] | artwork |
            decorated_pot | sherds:{left:b,front:d} | MX | sherds:{right:b,front:d} | artwork |
            decorated_pot | sherds:[a,b,c,d] | Y90 | | |
            campfire | Items:[{Slot:0b},{Slot:3b}],CookingTimes:[I;5,0,0,7] | MX | Items:[{Slot:1b},{Slot:2b}],CookingTimes:[I;0,5,7,0] | artwork |
            campfire | Items:[{Slot:0b}],CookingTimes:[I;5,0,0,0] | Y90 | | |
            crafter | disabled_slots:[I;0,4,6] | MX | | |
            chiseled_bookshelf | Items:[{Slot:0b},{Slot:4b}],last_interacted_slot:0 | X180 | Items:[{Slot:5b},{Slot:1b}],last_interacted_slot:5 | artwork |
            oak_shelf | Items:[{Slot:0b}] | MX | Items:[{Slot:2b}] | |
            chest | Items:[{Slot:0b,tag:{home_pos:[I;1,2,3]}}] | MX | | items |
            structure_block | mode:SAVE,posX:1,posY:0,posZ:2,sizeX:3,sizeY:4,sizeZ:5 | Y90 | mode:SAVE,posX:-6,posY:0,posZ:1,sizeX:5,sizeY:4,sizeZ:3 | |
            structure_block | mode:SAVE,posX:40,posY:0,posZ:0,sizeX:20,sizeY:1,sizeZ:1 | MX | mode:SAVE,posX:-59,posY:0,posZ:0,sizeX:20,sizeY:1,sizeZ:1 | structures |
            structure_block | mode:LOAD,posX:1,posY:0,posZ:2,mirror:NONE,rotation:CLOCKWISE_90 | MX | mode:LOAD,posX:-1,posY:0,posZ:2,mirror:FRONT_BACK,rotation:COUNTERCLOCKWISE_90 | |
            structure_block | mode:LOAD,posX:1,posY:0,posZ:0,mirror:NONE,rotation:NONE | TIP | | structures |
            structure_block | mode:LOAD,posX:-5,posZ:2,mirror:NONE,rotation:NONE | Y90 | mode:LOAD,posX:-2,posZ:-5,mirror:NONE,rotation:CLOCKWISE_90 | |
            structure_block | mode:SAVE,sizeX:3,sizeY:4,sizeZ:5 | MX | mode:SAVE,sizeX:3,sizeY:4,sizeZ:5,posX:-2 | |
            structure_block | mode:SAVE,sizeX:1,sizeY:1,sizeZ:1 | TIP | | structures |
            jigsaw | components:{'minecraft:custom_name':'a'} | MX | | |
            jigsaw | final_state:'m:lamp[facing=up]' | Y90 | | |
            'dimdoors:detached_rift' | size:2f,data:{alwaysDelete:0b,destination:{type:'dimdoors:id_marker',id:1}} | Y90 | | |
            'dimdoors:detached_rift' | data:{destination:{offset:[I;1,0,0]}} | Y90 | | data |
            spawner | SpawnData:{entity:{id:zombie}} | Y90 | | |
            spawner | SpawnPotentials:[{data:{entity:{id:zombie,Pos:[1.0,2.0,3.0]}}}] | Y90 | | memories |
            test_instance_block | data:{size:[I;1,2,3]} | Y90 | | data |
            beehive | flower_pos:[I;1,2,3] | Y90 | | memories |
            oak_sign | Text1:'{"clickEvent":{"action":"run_command","value":"tp @s 1 2 3"}}' | Y90 | | commands |
            oak_sign | front_text:{messages:[{click_event:{action:run_command,command:'tp @s ~1 ~ ~'}}]} | Y90 | front_text:{messages:[{click_event:{action:run_command,command:'tp @s ~ ~ ~1'}}]} | |
            oak_sign | Text1:'{"selector":"@p[x=1]"}' | Y90 | | commands |
            oak_sign | Text1:'["",{"nbt":"Items","block":"~1 ~ ~"}]' | Y90 | Text1:'["",{"nbt":"Items","block":"~ ~ ~1"}]' | |
            chest | Items:[{id:stick,Count:1b,tag:{display:{Name:'{"text":"a"}'},Damage:1}}] | MX | | |
            chest | Items:[{id:written_book,Count:1b,tag:{pages:['{"selector":"@p[x=1]"}']}}] | Y90 | | commands |
            chest | CustomName:'{"clickEvent":{"action":"suggest_command","value":"/tell Steve1 "}}' | MX | | |
            chest | Damage:1 | MX | | data |
            oak_sign | Text1:'{"text":"home at 1 2 3 "}' | Y90 | | |
            'm:tank' | Fluid:{Amount:5},Owner:[I;1,2,3,4] | Y90 | | |
            'm:tank' | Owner:[I;1,2,3] | Y90 | | data |
            'm:tank' | data:{mode:2},Items:[{id:stone,Count:1b}] | Y90 | | data |
            'm:tank' | Items:[{from:2}] | Y90 | | data |
            'm:tank' | mode:2 | Y90 | | data |
            'm:tank' | out:North | Y90 | | data |
            'm:tank' | Fluid:{Amount:5},Items:[{id:stone,Count:1b,tag:{side:2}}] | Y90 | | items |
            'm:belt' | Net:{Controller:{X:1,Y:2,Z:3}} | Y90 | | data |
            'm:belt' | links:[[I;1,2,3]] | Y90 | | data |
            'm:belt' | target_x:1,target_y:2,target_z:3 | Y90 | | data |
            'm:belt' | masterPos:123456L | Y90 | | data |
            'm:statue' | Rotation:2 | Y90 | | data |
            'm:cannon' | Motion:[1.0,0.0,0.0] | Y90 | | data |
            'm:cannon' | Motion:[1.0,0.0,0.0] | Y90 | Motion:[0.0,0.0,1.0] | | m:cannon = offset Motion
            'm:belt' | output:NORTH | Y90 | output:EAST | |
            'm:belt' | out:2b,none:-1 | Y90 | out:5b,none:-1 | | m:belt = directions out;m:belt = directions none
            'm:belt' | out:0 | MX | out:0 | | m:belt = directions out 0 1 2 3
            'm:belt' | out:0 | TIP | | props upright | m:belt = directions out 0 1 2 3
            'm:pipe' | open:[I;2,5] | Y90 | open:[I;5,3] | | m:pipe = directions open
            'm:pipe' | modes:[B;0,1,2,3,4,5] | Y90 | modes:[B;0,1,4,5,3,2] | | m:pipe = array modes
            'm:pipe' | modes:[a,b,c,d] | MX | modes:[a,d,c,b] | | m:pipe = array modes north east south west
            'm:pipe' | links:68b | Y90 | links:96b | | m:pipe = mask links
            'm:pipe' | n:{CustomName:a},e:2 | Y90 | e:{CustomName:a},s:2 | | m:pipe = sides n e s w
            'm:pipe' | l:1,r:2 | MZ | r:1,l:2 | | m:pipe = swap l r
            'm:pipe' | a:{b:1},b:1 | Y90 | | data | m:pipe = plain a.b
            'm:pipe' | a:{b:1},b:1 | Y90 | | data | m:pipe = plain /b
            'm:pipe' | b:1 | MX | | data | m:pipe = handed b
            'm:pipe' | b:1 | Y90 | | | m:pipe = handed b
            'm:pipe' | b:1 | MY | | data | m:pipe = upright b;m:pipe = cube
            'm:pipe' | b:1 | Y90 | | data | m:pipe = unknown b;m:* = plain b
            'm:pipe' | CustomName:a | MY | | props upright |
            'm:pipe' | Power:2 | Y90 | | data |
            'm:pipe' | level:2 | Y90 | | data |
            'm:pipe' | Delay:2 | Y90 | | data |
            'm:pipe' | Item:2 | Y90 | | data |
            'm:pipe' | Item:{id:stick,Count:1b} | Y90 | | |
            'm:oak_sign' | Color:red | Y90 | | |
            'm:oak_sign' | rotation:45f | Y90 | | data |
            'quark:pipe' | Cooldown:2 | Y90 | | |
            chest | level:2 | Y90 | | data |
            'm:dial' | aim:30.0f | Y90 | aim:120.0f | | m:dial = steps aim 360
            'm:dial' | aim:30.0f | MX | aim:150.0f | | m:dial = steps aim -360 east
            'm:dial' | speed:8 | MX | speed:-8 | | m:dial = hands speed
            'm:dial' | speed:8 | MX | speed:-8 | | m:dial = spin speed y
            'm:dial' | speed:8 | Y90 | | | m:dial = spin speed y
            'm:dial' | speed:8 | MX | | shafts | m:dial = drives screw;m:dial = spin speed y
            chest | Dir:2 | Y90 | | data |
            chest | Power:2 | Y90 | | data |
            chest | start:2 | Y90 | | data |
            chest | CustomName:{text:a,color:red} | Y90 | | |
            chest | components:{'minecraft:custom_data':{Variant:2}} | Y90 | | data |
            chest | ForgeData:{Variant:2} | Y90 | | data |
            chest | side:2 | Y90 | | data |
            furnace | BurnTime:2s,components:{'minecraft:custom_name':{text:a}} | Y90 | | |
            chest | Items:[{id:oak_stairs,Count:1b,tag:{BlockStateTag:{facing:east}}}] | Y90 | Items:[{id:oak_stairs,Count:1b,tag:{BlockStateTag:{facing:south}}}] | |
            chest | Items:[{id:oak_fence,components:{'minecraft:block_state':{north:'true'}}}] | Y90 | Items:[{id:oak_fence,components:{'minecraft:block_state':{east:'true'}}}] | |
            chest | Items:[{id:debug_stick,Count:1b,tag:{DebugProperty:{'minecraft:oak_fence':north,'minecraft:oak_stairs':facing}}}] | Y90 | Items:[{id:debug_stick,Count:1b,tag:{DebugProperty:{'minecraft:oak_fence':east,'minecraft:oak_stairs':facing}}}] | |
            chest | Items:[{id:debug_stick,components:{'minecraft:debug_stick_state':{'minecraft:redstone_wire':east,'minecraft:cobblestone_wall':up,'minecraft:vine':west}}}] | MX | Items:[{id:debug_stick,components:{'minecraft:debug_stick_state':{'minecraft:redstone_wire':west,'minecraft:cobblestone_wall':up,'minecraft:vine':east}}}] | |
            chest | Items:[{id:debug_stick,Count:1b,tag:{DebugProperty:{'minecraft:chiseled_bookshelf':slot_0_occupied}}}] | MX | Items:[{id:debug_stick,Count:1b,tag:{DebugProperty:{'minecraft:chiseled_bookshelf':slot_2_occupied}}}] | |
            barrel | Items:[{id:debug_stick,Count:1b,tag:{DebugProperty:{'minecraft:oak_fence':north}}}] | TIP | | data |
            chest | Items:[{id:oak_stairs,Count:1b,tag:{BlockStateTag:{half:top}}}] | Y90 | | |
            chest | Items:[{id:beehive,Count:1b,tag:{BlockStateTag:{honey_level:5}}}] | MX | | |
            chest | Items:[{id:'m:a',Count:1b,tag:{BlockStateTag:{turn:'1'}}}] | MX | | data |
            'm:rail' | start:[1.0,0.0,0.25] | Y90 | start:[0.75,0.0,1.0] | | m:rail = point start
            'm:frame' | camo:{Name:oak_log,Properties:{axis:x}} | Y90 | camo:{Name:oak_log,Properties:{axis:z}} | | m:frame = state camo
            structure_block | mode:DATA,metadata:ChestWest | Y90 | mode:DATA,metadata:ChestNorth | |
            structure_block | mode:DATA,metadata:'lectern@east' | Y90 | | data |
            structure_block | mode:DATA,metadata:Elytra | Y90 | | data |
            structure_block | mode:DATA,metadata:Elytra | MZ | | data |
            structure_block | mode:DATA,metadata:Elytra | MX | | |
            structure_block | mode:DATA,metadata:chest | Y90 | | spin |
            structure_block | mode:DATA,metadata:spike_2_1_1_1 | MX | | |
            structure_block | mode:DATA,metadata:throne | MX | | data | structure_block = markers throne+east
            'biomemakeover:directional_data' | metadata:enemy_50 | MX | | |
            structure_block | mode:DATA,metadata:SummonEnemy1 | MX | | |
            structure_block | mode:DATA,metadata:lootWS | Y90 | | data |
            structure_block | mode:DATA,metadata:'lectern@east' | Y90 | mode:DATA,metadata:'lectern@south' | | structure_block = markers lectern*
            'm:belt' | Engine:{X:1,Y:2,Z:3} | Y90 | Engine:{X:-3,Y:2,Z:1} | | m:belt = offset Engine
            'm:belt' | Colour:[I;1,2,3] | Y90 | | | m:* = plain Colour
            'm:belt' | Source:[I;1,2,3] | Y90 | | memories | m:belt = position Source
            """)
    void turns(String block, String data, String move, String newData, String causes, String rule) throws IOException {
        String structure =
                "{size:[1,1,1],palette:[{Name:%s}],blocks:[{pos:[0,0,0],state:0,nbt:{%s}}]}".formatted(block, data);
        // In a schematic, data that seems plain is moved without being unpacked.
        String schematic =
                "{Version:2,Width:1,Height:1,Length:1,Palette:{%s:0},BlockData:[B;0b],BlockEntities:[{Pos:[I;0,0,0],%s}]}"
                        .formatted(block, data);
        BlockRules rules = BlockRules.parse(rule == null ? "" : rule.replace(';', '\n'));
        String expected = "{" + (newData == null ? data : newData) + "}";

        Fixtures.Turned turned = Fixtures.turn(structure, move, rules);
        Fixtures.assertSame(turned.root().children("blocks").get(0).child("nbt"), expected);
        assertThat(turned.causes()).isEqualTo(causes == null ? "" : causes);
        if (!data.matches("(.*,)?(Pos|x):.*")) {
            Fixtures.Turned other = Fixtures.turn(schematic, move, rules);
            Fixtures.assertSame(other.root().children("BlockEntities").get(0).without("Pos"), expected);
            assertThat(other.causes()).isEqualTo(turned.causes());
        }
    }
}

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
            chiseled_bookshelf | Items:[{Slot:0b},{Slot:4b}],last_interacted_slot:0 | X180 | Items:[{Slot:5b},{Slot:1b}],last_interacted_slot:5 | artwork |
            oak_shelf | Items:[{Slot:0b}] | MX | Items:[{Slot:2b}] | |
            chest | Items:[{Slot:0b,tag:{home_pos:[I;1,2,3]}}] | MX | | |
            structure_block | mode:SAVE,posX:1,posY:0,posZ:2,sizeX:3,sizeY:4,sizeZ:5 | Y90 | mode:SAVE,posX:-6,posY:0,posZ:1,sizeX:5,sizeY:4,sizeZ:3 | |
            structure_block | mode:SAVE,posX:40,posY:0,posZ:0,sizeX:20,sizeY:1,sizeZ:1 | MX | mode:SAVE,posX:-59,posY:0,posZ:0,sizeX:20,sizeY:1,sizeZ:1 | structures |
            structure_block | mode:LOAD,posX:1,posY:0,posZ:2,mirror:NONE,rotation:CLOCKWISE_90 | MX | mode:LOAD,posX:-1,posY:0,posZ:2,mirror:FRONT_BACK,rotation:COUNTERCLOCKWISE_90 | |
            structure_block | mode:LOAD,posX:1,posY:0,posZ:0,mirror:NONE,rotation:NONE | TIP | | structures |
            spawner | SpawnData:{entity:{id:zombie}} | Y90 | | |
            spawner | SpawnPotentials:[{data:{entity:{id:zombie,Pos:[1.0,2.0,3.0]}}}] | Y90 | | data |
            test_instance_block | data:{size:[I;1,2,3]} | Y90 | | data |
            beehive | flower_pos:[I;1,2,3] | Y90 | | memories |
            command_block | Command:'say hello 2 you' | Y90 | | |
            command_block | Command:'setblock ~ ~ ~ stone' | Y90 | | |
            command_block | Command:'setblock ~ ~1 ~ stone' | Y90 | | |
            command_block | Command:'setblock ~ ~1 ~ stone' | MY | | commands |
            command_block | Command:'setblock ~2 ~ ~ stone' | Y90 | | commands |
            command_block | Command:'tp @p 10 64 -3.5' | Y90 | | commands |
            command_block | Command:'kill @e[dx=5]' | Y90 | | commands |
            command_block | Command:'tp @p ~ ~1 ~ 90 0' | Y90 | | commands |
            command_block | Command:'tp @p ~ ~1 ~ ~ ~' | Y90 | | |
            command_block | Command:'execute rotated 90 0 run say hi' | Y90 | | commands |
            command_block | Command:'execute rotated as @p run say hi' | Y90 | | |
            command_block | Command:'forceload add 16 32' | Y90 | | commands |
            command_block | Command:'summon pig ~ ~1 ~ {Motion:[1.0,0.0,0.0]}' | Y90 | | commands |
            command_block | Command:'setblock ~ ~1 ~ rail[shape=north_south]' | Y90 | | commands |
            oak_sign | Text1:'{"clickEvent":{"action":"run_command","value":"tp @s 1 2 3"}}' | Y90 | | commands |
            oak_sign | front_text:{messages:[{click_event:{action:run_command,command:'tp @s ~1 ~ ~'}}]} | Y90 | | commands |
            oak_sign | Text1:'{"text":"home at 1 2 3 "}' | Y90 | | |
            'm:tank' | Fluid:{Amount:5},Owner:[I;1,2,3,4] | Y90 | | |
            'm:belt' | Net:{Controller:{X:1,Y:2,Z:3}} | Y90 | | data |
            'm:belt' | links:[[I;1,2,3]] | Y90 | | data |
            'm:belt' | target_x:1,target_y:2,target_z:3 | Y90 | | data |
            'm:belt' | masterPos:123456L | Y90 | | data |
            'm:statue' | Rotation:2 | Y90 | | data |
            'm:cannon' | Motion:[1.0,0.0,0.0] | Y90 | | data |
            'm:cannon' | Motion:[1.0,0.0,0.0] | Y90 | Motion:[0.0,0.0,1.0] | | m:cannon = offset Motion
            'm:belt' | output:north | Y90 | | data |
            'm:belt' | Engine:{X:1,Y:2,Z:3} | Y90 | Engine:{X:-3,Y:2,Z:1} | | m:belt = offset Engine
            'm:belt' | Colour:[I;1,2,3] | Y90 | | | m:* = plain Colour
            'm:belt' | Source:[I;1,2,3] | Y90 | | memories | m:belt = position Source
            """)
    void turns(String block, String data, String move, String newData, String causes, String rule) throws IOException {
        String structure =
                "{size:[1,1,1],palette:[{Name:%s}],blocks:[{pos:[0,0,0],state:0,nbt:{%s}}]}".formatted(block, data);
        Fixtures.Turned turned = Fixtures.turn(structure, move, BlockRules.parse(rule == null ? "" : rule));
        Fixtures.assertSame(
                turned.root().children("blocks").get(0).child("nbt"), "{" + (newData == null ? data : newData) + "}");
        assertThat(turned.causes()).isEqualTo(causes == null ? "" : causes);
    }
}

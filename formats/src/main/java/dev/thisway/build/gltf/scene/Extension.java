package dev.thisway.build.gltf.scene;

import java.util.HashMap;
import java.util.Map;

/** What is known of an extension, by its name. */
public enum Extension {
    /** It holds no orientation, or is turned with the rest. */
    FOLLOWS,
    /** It is turned with the rest, but has no mirror image here. */
    UNMIRRORED,
    /** What it holds is in its node's own axes and unit, so it is right as long as those stay. */
    IN_OWN_AXES,
    AVATAR,
    UNKNOWN;

    public static final String LIGHTS = "KHR_lights_punctual";
    public static final String IMAGE_LIGHTS = "EXT_lights_image_based";
    public static final String SPLATS = "KHR_gaussian_splatting";
    public static final String SINGLE_ROOT = "GODOT_single_root";
    public static final String SCENE_BOUNDS = "FB_geometry_metadata";
    public static final String VOLUME = "KHR_materials_volume";
    public static final String VRM_CLIP = "VRMC_vrm_animation";

    /** Anisotropy's angle is among these: it is counted from the tangent towards the bitangent, and both are mirrored. */
    private static final String HARMLESS = """
            KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_diffuse_transmission
            KHR_materials_dispersion KHR_materials_emissive_strength KHR_materials_ior KHR_materials_iridescence
            KHR_materials_pbrSpecularGlossiness KHR_materials_sheen KHR_materials_specular KHR_materials_transmission
            KHR_materials_unlit KHR_materials_variants KHR_node_hoverability KHR_node_selectability KHR_node_visibility
            KHR_texture_basisu KHR_texture_transform KHR_xmp KHR_xmp_json_ld EXT_texture_astc EXT_texture_avif
            EXT_instance_features EXT_materials_bump EXT_mesh_features EXT_texture_webp
            ADOBE_materials_clearcoat_specular ADOBE_materials_clearcoat_tint
            ADOBE_materials_thin_transparency AGI_stk_metadata CESIUM_primitive_outline GRIFFEL_bim_data
            MSFT_packing_normalRoughnessMetallic MSFT_packing_occlusionRoughnessMetallic MSFT_texture_dds
            """;

    private static final String TURNED = """
            KHR_animation_pointer KHR_draco_mesh_compression KHR_gaussian_splatting KHR_lights_punctual
            KHR_materials_volume KHR_mesh_quantization KHR_meshopt_compression EXT_mesh_gpu_instancing
            EXT_meshopt_compression FB_geometry_metadata GODOT_single_root MSFT_lod
            """;

    private static final Map<String, Extension> KNOWN = new HashMap<>();

    static {
        FOLLOWS.add(HARMLESS + TURNED);
        UNMIRRORED.add("EXT_lights_image_based EXT_mesh_manifold EXT_mesh_primitive_restart");
        IN_OWN_AXES.add("AGI_articulations EXT_lights_ies EXT_mesh_primitive_edge_visibility");
        IN_OWN_AXES.add("KHR_gaussian_splatting_compression_spz_2");
    }

    private void add(String names) {
        for (String name : names.replace('\n', ' ').split(" ", -1)) {
            KNOWN.put(name, this);
        }
        KNOWN.remove("");
    }

    public static Extension named(String name) {
        return KNOWN.getOrDefault(name, name.equals("VRM") || name.startsWith("VRMC_") ? AVATAR : UNKNOWN);
    }
}

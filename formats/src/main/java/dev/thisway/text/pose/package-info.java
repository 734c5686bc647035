/** The pose files of robotics and photogrammetry: TUM, KITTI, EuRoC, COLMAP and NeRF. Not exported. */
package dev.thisway.text.pose;

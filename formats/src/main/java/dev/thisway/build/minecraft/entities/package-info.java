/** What entities and block entities store about their place and orientation. Every other tag passes through. */
package dev.thisway.build.minecraft.entities;

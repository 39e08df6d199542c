/** Functions from programs to programs with the same results. */
package loopkin.transform;

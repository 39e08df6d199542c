/**
 * Functions from programs to programs with the same results. {@link loopkin.transform.Contents},
 * {@link loopkin.transform.Ranges} and {@link loopkin.transform.Editing} hold the questions and edits that they and the back
 * ends share.
 */
package loopkin.transform;

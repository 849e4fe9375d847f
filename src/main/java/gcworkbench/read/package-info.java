/** The one entry that recognises a file that something else wrote, and reads it into a recording. */
package gcworkbench.read;

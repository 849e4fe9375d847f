/** Turns files into lines, and reports progress and unreadable files. */
package gcworkbench.read.input;

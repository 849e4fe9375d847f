/** Takes the lines of a GC log out of whatever a log store has wrapped them in, and stamps them. */
package gcworkbench.read.gclog.lines;

/** Works out which JVM wrote which part of the files, and in what order. */
package gcworkbench.read.gclog.order;

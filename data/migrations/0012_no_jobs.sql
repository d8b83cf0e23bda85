-- What is due follows from a server's choices and its record of posts, which are read at each start.
DROP TABLE jobs;

function __serbench_words
    set -l token (commandline -ct)
    serbench complete -- (commandline -opc)[2..] "$token" 2>/dev/null
end
# Where serbench has no word to offer, files are.
complete -c serbench -f -n 'count (__serbench_words) >/dev/null' -a '(__serbench_words)'
